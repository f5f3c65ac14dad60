// A port of predictors/people.py and word_roles.py, and of cleaning/surname_words.py.
(function () {
  // The name as read, with what its words' roles say of it; or a status.
  Namebook.readPerson = function (rules, text, weights) {
    const people = (weights.people ??= Namebook.people(rules)),
      roles = (weights.roles ??= Namebook.within(weights, "roles/"));

    function endWord(words, isFirst) {
      const ends = words.flatMap((word, at) =>
        at < words.length - 1 && !people.isParticle(word) ? [at + 1] : [],
      );
      return (isFirst ? words.slice(0, ends[0]) : words.slice(ends.at(-1)))
        .join("")
        .replace(/-/g, "");
    }
    const scoresAt = (words, isFirst) => Namebook.scores(rules, roles, endWord(words, isFirst));
    const odds = (words, isFirst) => scoresAt(words, isFirst)[0];

    const read = people.read(text),
      { given, rest } = read;
    if (read.status) return read;
    if (read.hasSeam && odds(given, false) - odds(rest, true) > roles.seam_lead)
      return { status: rules.status.SEVERAL_NAMES };
    const words = [...given, ...rest],
      isOrdered = given.length && rest.length;
    const bar = roles.first_lead + rules.word_roles.ROUNDING;
    const surname = () =>
      endWord(words, !isOrdered && odds(words, true) - odds(words, false) > bar);

    const isOther = ([surname, other]) => other - Math.abs(surname) / 2 > roles.other_lead;
    const hasOtherWord = () =>
      words.length > 1 && [true, false].some((end) => isOther(scoresAt(words, end)));
    return { ...read, name: words.join(" "), surname, hasOtherWord };
  };

  // As read, a letter of another script follows its own transliteration, and an accent its letter.
  Namebook.signsOfPerson = function ({ person_letters: { STROKE, JOINED, ANY_HAN } }, name) {
    const STRUCK = { l: "ł", o: "ø", d: "đ" },
      signs = [];
    const carriesOn = new RegExp(`[\\p{M}\\u1160-\\u11ff${ANY_HAN}]$`, "u"); // a mark, or the rest of a Korean syllable
    for (const piece of name.match(/[a-z]*[^\0-\u036f]|[^]/gu)) {
      if (signs.length && carriesOn.test(piece)) signs[signs.length - 1] += piece;
      else signs.push(piece);
    }
    function shown(sign) {
      const own = /[^\0-\u036f]/.test(sign) ? sign.replace(/[a-z]/g, "") : sign;
      const plain = own.replace(JOINED, "").replace(ANY_HAN, "");
      return plain
        .replace(new RegExp(`(.)${STROKE}`), (_, letter) => STRUCK[letter] ?? letter)
        .normalize();
    }
    return signs.map((text) => ({ text, shown: shown(text) }));
  };

  function reader(isOfSurnames) {
    return function (rules, text, weights) {
      const { status, name, surname, isOdd, hasOtherWord } = Namebook.readPerson(
        rules,
        text,
        weights,
      );
      if (status) return { status };

      function remark(scores) {
        const biased = scores.map((score, at) => score + weights.bias[at]),
          noName = biased.pop();
        return isOdd || (isOfSurnames && hasOtherWord()) || noName > Math.max(...biased)
          ? rules.status.UNLIKELY
          : rules.status.OK;
      }
      const signs = (scored) => Namebook.signsOfPerson(rules, scored);
      const aside = isOfSurnames && name.includes(" ") ? "Only the surname is scored." : "";
      return { text: isOfSurnames ? surname() : name, remark, signs, aside };
    };
  }

  Namebook.readers.nationality = reader(false);
  Namebook.readers["surname-origin"] = reader(true);
})();
