// A port of predictors/base.py and cleaning/cells.py.
//
// A task's reader is given folded text without its brackets. It answers with a `status`, or with
// the `text` to score. It may add its own ways to get the text's `scores`, their `probabilities`,
// a `remark` on them, and the `signs` to show for the text; and an `aside` on what it left out.
(function () {
  // A folding has the first code point of each run, and what the run becomes (null: itself).
  function foldSign(runs, sign) {
    const point = sign.codePointAt(0);
    let low = 0,
      high = runs.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (runs[middle][0] <= point) low = middle;
      else high = middle;
    }
    return runs[low][1] ?? sign;
  }

  function unescaped({ APOSTROPHE, COMMAND, LETTERS, ACCENT, ACCENTS, LEFT_OVER }, name) {
    if (!/[\\&{]/.test(name)) return name;
    const area = document.createElement("textarea"); // which only ever holds text, so nothing runs
    function character(entity) {
      area.innerHTML = entity;
      return area.value;
    }
    const decoded = (text) => text.replace(/&#?\w+;?/g, character);
    const letters = new Map(Object.entries(LETTERS));
    return decoded(decoded(name))
      .replace(new RegExp(APOSTROPHE, "g"), "'")
      .replace(new RegExp(COMMAND, "g"), (all, command) => letters.get(command) ?? all)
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
    const highest = Math.max(...scores),
      odds = scores.map((score) => Math.exp(score - highest));
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  }

  const logOdds = (share) => Math.log((share + 1e-9) / (1 - share + 1e-9));

  function predictor(task, { rules, weights }) {
    const { status: statuses, base } = rules,
      labels = weights.classes;
    const usualWays = {
      scores: (text) => Namebook.scores(rules, weights, text),
      probabilities: (scores) =>
        softmax(labels.map((_, at) => scores[at] + (weights.bias?.[at] ?? 0))),
      remark: () => statuses.OK,
      signs: (text) => Array.from(text, (sign) => ({ text: sign, shown: sign })),
      aside: "",
    };

    function read(name) {
      const typed = name.replace(/\0/g, " ");
      if (Array.from(typed).length > base.LONGEST_NAME) return { status: statuses.TOO_LONG };
      if (rules.cells.PLACEHOLDERS.includes(typed.replace(/^ +| +$/g, "")))
        return { status: statuses.PLACEHOLDER };
      const plain = unescaped(rules.cells, typed);
      const folded = (runs) => Array.from(plain, (sign) => foldSign(runs, sign)).join("");
      if (!/[^ ]/.test(folded(rules.fold))) return { status: statuses.EMPTY };
      const foldedBy = (runs) => withoutBrackets(folded(runs));
      return {
        ...usualWays,
        ...Namebook.readers[task](rules, foldedBy(rules.fold), weights, foldedBy),
      };
    }

    // A name's `status`. With a label, also its `probabilities` and the place of the `best`.
    function predict(name) {
      const reading = read(name);
      if (reading.status) return { status: statuses.WORDS[reading.status] };
      const scores = reading.scores(reading.text),
        probabilities = reading.probabilities(scores);
      const first = Math.max(...probabilities),
        best = probabilities.indexOf(first);
      const isClear =
        first >= base.EVEN_ODDS &&
        probabilities.every((other, at) => at === best || first >= base.CLEAR_LEAD * other);
      const status = reading.remark(scores) || (isClear ? statuses.OK : statuses.AMBIGUOUS);
      return { status: statuses.WORDS[status], probabilities, best };
    }

    // The name as it was read, and how far the log-odds of a label `fall` without each sign.
    function explain(name, label) {
      const { text, scores, probabilities, signs, aside } = read(name),
        all = signs(text);
      const oddsOf = (kept) =>
        logOdds(probabilities(scores(kept.map((sign) => sign.text).join("")))[label]);
      const fall = (sign) =>
        /\p{L}/u.test(sign.shown) ? oddsOf(all) - oddsOf(all.filter((other) => other !== sign)) : 0;
      return { signs: all.map((sign) => ({ shown: sign.shown, fall: fall(sign) })), aside };
    }

    return { task, rules, weights, labels, glosses: rules.glosses, predict, explain };
  }

  Namebook.load = async (task, onProgress = () => {}) =>
    predictor(task, await Namebook.download(task, onProgress));
})();
