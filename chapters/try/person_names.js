// A port of cleaning/typed_words.py and person_names.py.
Namebook.people = function (rules) {
  const listed = rules.listed_words,
    { status } = rules,
    { PROSE_WORDS, MOST_WORDS } = rules.person_names;
  const kinds = new Map();
  for (const [kind, words] of Object.entries(listed.LISTS))
    for (const word of words.split(" ").map((each) => each.slice(0, listed.LONGEST_LISTED)))
      kinds.set(word, kinds.get(word) | kind);
  const count = (text, pattern) => (text.match(pattern) || []).length;
  const kindsOf = (word) =>
    kinds.get(
      word
        .replace(/[^a-z]/gi, "")
        .toLowerCase()
        .slice(0, listed.LONGEST_LISTED),
    ) ?? 0;
  const WORD_OR_SIGN = /([A-Za-z\u0370-\u{10ffff}][A-Za-z\u0300-\u{10ffff}?#-]*)(\.?)|[,;/]/gu;

  function typedWord(text, isDotted) {
    const native = count(text, /[\u0370-\u{10ffff}]/gu),
      capitals = count(text, /[A-Z]/g);
    const letters = native || count(text, /[A-Za-z]/g),
      lists = isDotted || !native ? kindsOf(text) : 0;
    const longestRun = Math.max(...text.split("-").map((part) => count(part, /[A-Za-z]/g)));
    const heldKey = new RegExp(`([^?#-])\\1{${rules.typed_words.MOST_REPEATS}}`, "u");
    return {
      text,
      letters,
      isDotted,
      is: (kind) => Boolean(lists & listed[kind]),
      isCapitals: capitals >= letters || (2 * capitals > letters && letters > 3),
      isLowerCase: !capitals,
      hasNoVowel: !native && !/[aeiouy]/i.test(text),
      isHeldKey: heldKey.test(text.replace(/[A-Z]/g, (capital) => capital.toLowerCase())),
      isLone: (native || longestRun) === 1,
    };
  }

  function splitWords(text) {
    const words = [];
    let commas = 0,
      breaks = 0;
    for (const [sign, word, dot] of text.matchAll(WORD_OR_SIGN)) {
      if (word) words.push({ ...typedWord(word, Boolean(dot)), commas, breaks });
      commas += sign === ",";
      breaks += sign === ";" || (sign === "/" && words.at(-1)?.letters > 1);
    }
    return words;
  }

  function isInitials(word, after, isMixedCase) {
    const isShouted = word.isCapitals && isMixedCase;
    if (word.isLone) return true;
    if (word.letters > 2) return word.letters === 3 && isShouted && word.hasNoVowel;
    if (word.isDotted && after) return true;
    const startsSurname = after?.isCapitals && !after.isLone;
    return !word.is("SHORT_NAME") && (word.hasNoVowel || (isShouted && !startsSurname));
  }

  // Marks each word as a name, as initials or as neither, and gives those before any "et al".
  function markNames(words) {
    const isMixedCase = words.some((word) => !word.isCapitals);
    for (const [at, word] of words.entries()) {
      const after = words[at + 1]?.commas === word.commas ? words[at + 1] : undefined;
      if (word.is("ET") && after?.is("AL")) return words.slice(0, at);
      const names = words.filter((each) => each.isName);
      const isPrefix =
        word.is("PREFIX") && after && !after.is("SUFFIX") && !(word.isCapitals && isMixedCase);
      const isSurname = at === 0 && words.length > 1 && !after && !word.isDotted;
      const isTitle = (word.is("TITLE") && !isSurname) || (word.is("TITLE_OR_NAME") && after);
      if (isTitle && !names.some((each) => each.commas === word.commas)) continue;
      if (word.is("ABBREVIATION") && word.isDotted) continue;
      if (
        (word.is("SUFFIX") && names.length && !isPrefix) ||
        (word.is("SUFFIX_OR_NAME") && names.length > 1)
      )
        continue;
      const isIrishO = word.is("LETTER_O") && (at === 0 || word.text.length > 1) && !word.isDotted;
      word.isName =
        isPrefix || (isIrishO && after && !after.isLone) || !isInitials(word, after, isMixedCase);
      word.isInitials = !word.isName;
    }
    return words;
  }

  function judge(words) {
    const names = words.filter((word) => word.isName),
      marked = words.filter((word) => word.isName || word.isInitials);
    const parts = [...new Set(marked.map((word) => word.commas))].map((at) =>
      marked.filter((word) => word.commas === at),
    );
    const hasName = (part) => part.some((word) => word.isName);
    const isNobody = (word) =>
      word.is("NOBODY") || (word.is("NOBODY_OR_NAME") && (word.isCapitals || word.isLowerCase));
    if (!names.length) return status.NO_NAME;
    if (names.some((word) => word.is("ORGANISATION") || word.isHeldKey) || names.every(isNobody))
      return status.NOT_A_NAME;
    if (names.filter((word) => word.is("GRAMMAR") && word.isLowerCase).length > 1)
      return status.NOT_A_NAME;
    if (
      names[0].breaks < names.at(-1).breaks ||
      parts.slice(2).some(hasName) ||
      words.slice(1, -1).some((word) => word.isName && word.is("AND")) ||
      parts.filter((part) => hasName(part) && part.some((word) => word.isInitials)).length > 1
    )
      return status.SEVERAL_NAMES;
    return names.length > MOST_WORDS ? status.NOT_A_NAME : status.OK;
  }

  function isOdd(words, names) {
    const lowerCase = words.filter((word) => word.isLowerCase && !word.is("PARTICLE"));
    const isSentence =
      words.some((word) => word.is("GRAMMAR")) ||
      (!words[0].isLowerCase && lowerCase.length >= PROSE_WORDS - 1);
    return (
      (names > 1 && words.some((word) => word.is("FIRM_OR_NAME"))) ||
      (names >= PROSE_WORDS && isSentence)
    );
  }

  function afterSurname(words) {
    let commas = -1,
      turn = 0,
      isSurname = true;
    for (const [at, word] of words.entries()) {
      if (commas >= 0 && word.commas > commas && (word.isName || word.isInitials)) return at;
      if (!word.isName) continue;
      commas = word.commas;
      if (word.isCapitals) turn = isSurname ? at + 1 : 0;
      else if (turn || !word.is("PARTICLE")) isSurname = false;
    }
    return isSurname || words[Math.max(turn - 1, 0)].letters === 1 ? 0 : turn;
  }

  const asRead = (words) =>
    words
      .filter((word) => word.isName)
      .map((word) =>
        word.text
          .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
          .replace(/#/g, "")
          .replace(/-+/g, "-")
          .replace(/[?-]+$/, ""),
      );

  // `given` has the words that a comma or capitals put after the surname, and `rest` the others.
  function read(text) {
    const typed = splitWords(text),
      words = markNames(typed);
    if (!typed.length)
      return { status: text.includes("#") ? status.OTHER_SCRIPT : status.NO_LETTERS };
    const verdict = text.includes("@") ? status.NOT_A_NAME : judge(words);
    if (verdict) return { status: verdict };
    const turn = afterSurname(words),
      given = asRead(words.slice(turn)),
      rest = asRead(words.slice(0, turn));
    const hasSeam =
      Math.min(given.length, rest.length) > 1 && words[turn].commas > words[turn - 1].commas;
    return { words, given, rest, hasSeam, isOdd: isOdd(words, given.length + rest.length) };
  }

  return { read, isParticle: (word) => Boolean(kindsOf(word) & listed.PARTICLE) };
};
