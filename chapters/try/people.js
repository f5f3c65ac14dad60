// A port of predictors/people.py and word_roles.py, and of cleaning/surname_words.py.
(function () {
  function reader(isOfSurnames) {
    return function (rules, text, weights) {
      const people = (weights.people ??= Namebook.people(rules));
      const roles = Object.fromEntries(Object.entries(weights).map(([name, part]) => [name.split("roles/")[1], part]));

      function endWord(words, isFirst) {
        const ends = words.flatMap((word, at) => (at < words.length - 1 && !people.isParticle(word) ? [at + 1] : []));
        return (isFirst ? words.slice(0, ends[0]) : words.slice(ends.at(-1))).join("").replace(/-/g, "");
      }
      const scoresAt = (words, isFirst) => Namebook.scores(rules, roles, endWord(words, isFirst));
      const odds = (words, isFirst) => scoresAt(words, isFirst)[0];

      const { status, given, rest, hasSeam, isOdd } = people.read(text);
      if (status) return { status };
      if (hasSeam && odds(given, false) - odds(rest, true) > roles.seam_lead) return { status: rules.status.SEVERAL_NAMES };
      const words = [...given, ...rest], isOrdered = given.length && rest.length;
      const bar = roles.first_lead + rules.word_roles.ROUNDING;
      const surname = () => endWord(words, !isOrdered && odds(words, true) - odds(words, false) > bar);

      const isOther = ([surname, other]) => other - Math.abs(surname) / 2 > roles.other_lead;
      const hasOtherWord = isOfSurnames && words.length > 1 && [true, false].some((end) => isOther(scoresAt(words, end)));

      function remark(scores) {
        const biased = scores.map((score, at) => score + weights.bias[at]), noName = biased.pop();
        return isOdd || hasOtherWord || noName > Math.max(...biased) ? rules.status.UNLIKELY : rules.status.OK;
      }
      return { text: isOfSurnames ? surname() : words.join(" "), remark };
    };
  }

  Namebook.readers.nationality = reader(false);
  Namebook.readers["surname-origin"] = reader(true);
})();
