// Ports of german_words.py, person_names.py and surname_words.py. A reader is given folded text
// without its brackets, and answers with a status, or with the text to score.
(function () {
  const letters = (word) => word.replace(/[^a-z]/g, "");
  const packed = (codes, base) => codes.reduce((sum, code) => sum * base + code, 0);
  const isAmong = (word, codes) =>
    codes.includes(packed(Array.from(letters(word), (sign) => sign.charCodeAt(0) % 32).reverse(), 32));

  function readPerson(rules, text) {
    function words(part, isAfterComma) {
      const found = part.match(/[a-z][a-z\u0300-\u036f?#-]*/g) || [], kept = [];
      found.forEach((typed, at) => {
        const word = typed.replace(/#/g, "").replace(/-+/g, "-").replace(/[?-]+$/, "");
        const isTitle = isAmong(word, rules.person_names.TITLES) ||
          (at < found.length - 1 && isAmong(word, rules.person_names.TITLES_OR_SURNAMES));
        const isSuffix = (kept.length || isAfterComma) && isAmong(word, rules.person_names.SUFFIXES);
        if (!(isTitle && !kept.length) && !isSuffix) kept.push(word);
      });
      return kept;
    }
    const comma = (text + ",").indexOf(","), foreign = text.split("#").length - 1;
    const kept = [...words(text.slice(comma), true), ...words(text.slice(0, comma), false)];
    if (foreign && foreign >= letters(text).length) return { status: rules.status.OTHER_SCRIPT };
    if (!letters(text)) return { status: rules.status.NO_LETTERS };
    if (kept.every((word) => letters(word).length < rules.person_names.SHORTEST_WORD)) return { status: rules.status.NO_NAME };
    return { text: kept.join(" ") };
  }

  function readSurname(rules, text) {
    const person = readPerson(rules, text);
    if (person.status) return person;
    const words = person.text.split(" ");
    while (letters(words.at(-1)).length < rules.person_names.SHORTEST_WORD) words.pop();
    let surname = words.pop();
    while (words.length) {
      const word = words.pop(), isNoInitial = !words.length || /[\u0300-\u036f]$/.test(word);
      if (!isAmong(word, rules.surname_words.PARTICLES) && !(isNoInitial && isAmong(word, rules.surname_words.LETTER_PARTICLES))) break;
      surname = word + surname;
    }
    return { text: surname.replace(/-/g, "") };
  }

  function readNoun(rules, text) {
    if (text.includes("#")) return { status: rules.status.OTHER_SCRIPT };
    if (!letters(text)) return { status: rules.status.NO_LETTERS };
    const phrase = text.replace(/^[^a-z]+|\?(?![a-z])/g, "").split(",")[0];
    const { ARTICLES, DIE, SHORTEST_HEAD, PLURAL_ALIKE, RULED_OUT } = rules.german_words;
    const words = phrase.replace(/-(?![a-z])/g, "").replace(/ [^a-z?]*\?/g, "? ").replace(/[^a-z? -]/g, "").split(/ -?(?=[a-z])/)
      .map((word) => word.replace(/ /g, ""));
    const first = packed(Array.from(words[0].replace(/(?<!(^|-).)-/g, ""), (sign) => sign.charCodeAt(0)), 256);
    if (words.length > 1 + ARTICLES.includes(first)) return { status: rules.status.SEVERAL_WORDS };
    const noun = words.at(-1).replace(new RegExp(`(?<!(^|-).)-(?![^-]{1,${SHORTEST_HEAD - 1}}$)`, "g"), "");

    // A port of predictors/german_gender.py.
    const isPlural = (scores) => scores.slice(3).some((score) => score > 0);
    function probabilities(scores) {
      const odds = (isPlural(scores) ? scores.slice(3) : scores.slice(0, 3)).map(Math.exp);
      return odds.map((each) => each / (odds[0] + odds[1] + odds[2]));
    }
    const mayBeOwnPlural = words.length > 1 && first === DIE && PLURAL_ALIKE.some((end) => noun.endsWith(end));
    const remark = (scores) =>
      isPlural(scores) || (mayBeOwnPlural && probabilities(scores)[0] < RULED_OUT) ? rules.status.PLURAL : rules.status.OK;
    return { text: noun, probabilities, remark };
  }

  Object.assign(Namebook.readers, {
    "german-gender": readNoun, "surname-origin": readSurname, nationality: readPerson,
  });
})();
