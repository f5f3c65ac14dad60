// A port of predictors/base.py: Namebook.load(task) gives a function from a name to its answer.
Namebook.load = async function (task) {
  const { rules, weights } = await Namebook.fetchTask(task);

  // A folding has the first code point of each run, and what the run becomes (null: itself).
  function fold(runs, sign) {
    const point = sign.codePointAt(0);
    let low = 0, high = runs.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (runs[middle][0] <= point) low = middle;
      else high = middle;
    }
    return runs[low][1] ?? sign;
  }

  // A port of cleaning/cells.py. A text area's content is only ever text, so nothing in it can run.
  function unescaped(name) {
    const { APOSTROPHE, COMMAND, LETTERS, ACCENT, ACCENTS, LEFT_OVER } = rules.cells, area = document.createElement("textarea");
    const decoded = (text) => text.replace(/&#?\w+;?/g, (entity) => ((area.innerHTML = entity), area.value));
    if (!/[\\&{]/.test(name)) return name;
    return decoded(decoded(name))
      .replace(new RegExp(APOSTROPHE, "g"), "'")
      .replace(new RegExp(COMMAND, "g"), (all, command) => (Object.hasOwn(LETTERS, command) ? LETTERS[command] : all))
      .replace(new RegExp(ACCENT, "gu"), (_, accent, letter) => letter + ACCENTS[accent])
      .replace(new RegExp(LEFT_OVER, "g"), "");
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
    const biased = scores.slice(0, weights.classes.length).map((score, at) => score + (weights.bias?.[at] ?? 0));
    const odds = biased.map((score) => Math.exp(score - Math.max(...biased)));
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  }

  function read(name) {
    const typed = name.replaceAll("\0", " ");
    if (Array.from(typed).length > rules.base.LONGEST_NAME) return { status: rules.status.TOO_LONG };
    if (rules.cells.PLACEHOLDERS.includes(typed.replace(/^ +| +$/g, ""))) return { status: rules.status.PLACEHOLDER };
    const foldedBy = (runs) => Array.from(unescaped(typed), (sign) => fold(runs, sign)).join(""), folded = foldedBy(rules.fold);
    if (!/[^ ]/.test(folded)) return { status: rules.status.EMPTY };
    return Namebook.readers[task](rules, withoutBrackets(folded), weights, (runs) => withoutBrackets(foldedBy(runs)));
  }

  return function (name) {
    const { status, text, scores: own, probabilities = softmax, remark = () => rules.status.OK } = read(name);
    if (status) return { status: rules.status.WORDS[status], ranked: [] };
    const scores = own ?? Namebook.scores(rules, weights, text);
    const ranked = probabilities(scores)
      .map((probability, at) => ({ label: weights.classes[at], gloss: rules.glosses[at], probability }))
      .sort((a, b) => b.probability - a.probability);
    const [first, second] = ranked.map((each) => each.probability);
    const isClear = first >= rules.base.EVEN_ODDS && first >= rules.base.CLEAR_LEAD * second;
    return { status: rules.status.WORDS[remark(scores) || (isClear ? rules.status.OK : rules.status.AMBIGUOUS)], ranked };
  };
};
