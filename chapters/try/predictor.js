// A port of predictors/base.py: Namebook.load(task) gives a function from a name to its answer.
Namebook.load = async function (task) {
  const { rules, weights } = await Namebook.fetchTask(task);

  // rules.fold has the first code point of each run, and what the run becomes (null: itself).
  function fold(sign) {
    const point = sign.codePointAt(0);
    let low = 0, high = rules.fold.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (rules.fold[middle][0] <= point) low = middle;
      else high = middle;
    }
    return rules.fold[low][1] ?? sign;
  }

  function withoutBrackets(text) {
    let depth = 0;
    return Array.from(text, (sign) => {
      depth += sign === "(";
      if (!depth) return sign;
      depth -= sign === ")";
      return " ";
    }).join("");
  }

  function softmax(scores) {
    const biased = scores.map((score, at) => score + (weights.bias?.[at] ?? 0));
    const odds = biased.map((score) => Math.exp(score - Math.max(...biased)));
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  }

  function read(name) {
    const signs = Array.from(name.replaceAll("\0", " "));
    if (signs.length > rules.base.LONGEST_NAME) return { status: rules.status.TOO_LONG };
    const folded = signs.map(fold).join("");
    if (!/[^ ]/.test(folded)) return { status: rules.status.EMPTY };
    return Namebook.readers[task](rules, withoutBrackets(folded), weights);
  }

  return function (name) {
    const { status, text, probabilities = softmax } = read(name);
    if (status) return { status: rules.status.WORDS[status], ranked: [] };
    const stated = probabilities(Namebook.scores(rules, weights, text));
    const ranked = stated
      .map((probability, at) => ({ label: weights.classes[at], gloss: rules.glosses[at], probability }))
      .sort((a, b) => b.probability - a.probability);
    const isClose = ranked[0].probability < rules.base.CLEAR_LEAD * ranked[1].probability;
    return { status: rules.status.WORDS[isClose ? rules.status.AMBIGUOUS : rules.status.OK], ranked };
  };
};
