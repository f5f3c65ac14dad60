// A port of predictors/engine.py, ngrams.py and word_ngrams.py.
Namebook.sums = function (rules, weights, name) {
  const { table, longest } = weights,
    bits = Math.log2(table.rows);
  const { START, END } = rules.ngrams;
  const points = (text) => Array.from(text, (sign) => sign.codePointAt(0));
  const features = [];

  function addNgrams(letters, shortest) {
    const marked = [START, ...letters, END];
    for (let size = shortest; size <= longest; size++)
      for (let at = 0; at + size <= marked.length; at++) features.push(marked.slice(at, at + size));
  }
  function addEndings(first, backwards, most) {
    for (let size = 1; size <= Math.min(most, backwards.length); size++)
      features.push([...first, ...backwards.slice(0, size)]);
    features.push([...first, ...backwards, START]);
  }
  function addWord(word, at, words) {
    const letters = [];
    for (const point of points(word)) {
      const before = [START, ...letters].reverse();
      if (point < rules.word_ngrams.FIRST_ACCENT) letters.push(point);
      else features.push([point, before[0]], [point, before[0], before[1]]);
    }
    const ends =
      at === words.length - 1
        ? [rules.word_ngrams.ALONE, rules.word_ngrams.LAST]
        : [rules.word_ngrams.FIRST, rules.word_ngrams.MIDDLE];
    addNgrams(letters, 2);
    letters.reverse();
    addEndings([ends[Number(at > 0)]], letters, rules.word_ngrams.LONGEST_ENDING);
    features.push([rules.word_ngrams.ANYWHERE, ...letters]);
  }

  if (weights.by_word) name.split(" ").filter(Boolean).forEach(addWord);
  else if (weights.endings_only) addEndings([], points(name).reverse(), longest);
  else addNgrams(points(name), 1);

  const sums = new Array(table.columns).fill(0);
  for (const feature of features) {
    const state = feature.reduce(
      (sum, point) => Math.imul(sum ^ point, 0x01000193),
      rules.ngrams.FIRST_STATE,
    );
    const bucket = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> (32 - bits);
    for (let column = 0; column < sums.length; column++)
      sums[column] += table.values[bucket * sums.length + column];
  }
  return sums;
};

Namebook.scores = function (rules, weights, name) {
  const { projection } = weights,
    sums = Namebook.sums(rules, weights, name);
  const scores = new Array(projection.columns).fill(0);
  for (let row = 0; row < sums.length; row++)
    for (let column = 0; column < scores.length; column++)
      scores[column] += sums[row] * projection.values[row * scores.length + column];
  return scores;
};
