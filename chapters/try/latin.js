// A port of cleaning/german_words.py. A reader is given folded text without its brackets, and
// answers with a status, or with the text to score.
(function () {
  const letters = (word) => word.replace(/[^a-z]/g, "");
  const packed = (codes, base) => codes.reduce((sum, code) => sum * base + code, 0);

  function readNoun(rules, text) {
    if (text.includes("#")) return { status: rules.status.OTHER_SCRIPT };
    if (!letters(text)) return { status: rules.status.NO_LETTERS };
    const phrase = text.replace(/^[^a-z]+|\?(?![a-z])/g, "").split(",")[0];
    const words = phrase.replace(/ \?/g, "? ").replace(/[^a-z? ]/g, "").split(/ (?=[a-z])/)
      .map((word) => word.replace(/ /g, ""));
    const isArticle = rules.german_words.ARTICLES.includes(packed(Array.from(words[0], (sign) => sign.charCodeAt(0)), 256));
    return words.length > 1 + isArticle ? { status: rules.status.SEVERAL_WORDS } : { text: words.at(-1) };
  }

  Namebook.readers["german-gender"] = readNoun;
})();
