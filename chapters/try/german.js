// A port of cleaning/german_words.py and predictors/german_gender.py.
(function () {
  const letters = (word) => word.replace(/[^a-z]/g, "");
  const packed = (codes, base) => codes.reduce((sum, code) => sum * base + code, 0);

  function readNoun(rules, text) {
    if (text.includes("#")) return { status: rules.status.OTHER_SCRIPT };
    if (!letters(text)) return { status: rules.status.NO_LETTERS };
    const phrase = text.replace(/^[^a-z]+|\?(?![a-z])/g, "").split(",")[0];
    const { ARTICLES, DIE, SHORTEST_HEAD, PLURAL_ALIKE, RULED_OUT } = rules.german_words;
    const words = phrase
      .replace(/-(?![a-z])/g, "")
      .replace(/ [^a-z?]*\?/g, "? ")
      .replace(/[^a-z? -]/g, "")
      .split(/ -?(?=[a-z])/)
      .map((word) => word.replace(/ /g, ""));
    const first = packed(
      Array.from(words[0].replace(/(?<!(^|-).)-/g, ""), (sign) => sign.charCodeAt(0)),
      256,
    );
    const isParted = /[a-z][^a-z-]*\/[^-]*$/.test(phrase.replace(/[^a-z]+$/, ""));
    if (isParted || words.length > 1 + ARTICLES.includes(first))
      return { status: rules.status.SEVERAL_WORDS };
    const noun = words
      .at(-1)
      .replace(new RegExp(`(?<!(^|-).)-(?![^-]{1,${SHORTEST_HEAD - 1}}$)`, "g"), "");

    const isPlural = (scores) => scores.slice(3).some((score) => score > 0);
    function probabilities(scores) {
      const odds = (isPlural(scores) ? scores.slice(3) : scores.slice(0, 3)).map(Math.exp);
      return odds.map((each) => each / (odds[0] + odds[1] + odds[2]));
    }
    const mayBeOwnPlural =
      words.length > 1 && first === DIE && PLURAL_ALIKE.some((end) => noun.endsWith(end));
    const remark = (scores) =>
      isPlural(scores) || (mayBeOwnPlural && probabilities(scores)[0] < RULED_OUT)
        ? rules.status.PLURAL
        : rules.status.OK;
    const aside = words.length > 1 ? "The article is not scored." : "";
    return { text: noun, probabilities, remark, aside };
  }

  Namebook.readers["german-gender"] = readNoun;
})();
