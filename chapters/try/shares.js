// A port of predictors/shares.py, and of the part of share_table.py that needs no known labels.
// Here a matrix is a list of names, each with a number for every label.
(function () {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const digamma = (x) => Math.log(x + 0.5 + 1 / (24 * x + 16.3)) - 1 / x;
  const worth = ({ leeway }, names, most) => 1 / (1 / names + Math.log(leeway) / most);

  function dot(first, second) {
    let total = 0;
    for (let at = 0; at < first.length; at++) total += first[at] * second[at];
    return total;
  }

  // A step of expectation-maximisation: each name's `weight`, shared out between the labels.
  function sharedOut(rows, weight, expected) {
    const totals = new Float64Array(expected.length);
    rows.forEach((row, name) => {
      const scale = weight(name) / dot(row, expected);
      for (let at = 0; at < row.length; at++) totals[at] += scale * row[at];
    });
    return totals.map((total, at) => total * expected[at]);
  }

  function likelihoodsOf({ shares: { RAREST } }, { prior, sharpness }, probabilities) {
    const ratios = Float32Array.from(probabilities, (each, at) => each / prior[at]),
      highest = Math.max(...ratios);
    return ratios.map((ratio) => Math.max((ratio / highest) ** sharpness, RAREST));
  }

  function likelierStrength({ shares, names, strength }, prior) {
    for (let step = 0; step < 3; step++) {
      const gains = prior.map(
        (each, at) => digamma(strength * each + names * shares[at]) - digamma(strength * each),
      );
      strength *= dot(prior, gains) / (digamma(strength + names) - digamma(strength));
      strength = Math.min(Math.max(strength, 1), 3 * prior.length);
    }
    return strength;
  }

  async function likeliestMix(rules, trust, likelihoods) {
    const { MOST_ROUNDS, SETTLED, RAREST, WORTH, KEPT } = rules.shares,
      { prior, lean } = trust;
    const pull = prior.map((each) => 1 - 1 / (1 + (lean * Math.max(...prior)) / each));
    const mix = {
      shares: prior,
      names: worth(trust, likelihoods.length, WORTH),
      strength: 3 * prior.length,
    };
    let expected = prior;
    for (let done = 0; done < MOST_ROUNDS; done++) {
      await Namebook.breathe();
      const floored = expected.map((each) => Math.max(each, RAREST));
      const shares = sharedOut(likelihoods, () => 1 / likelihoods.length, floored);
      const moved = Math.max(...shares.map((share, at) => Math.abs(share - mix.shares[at])));
      mix.shares = expected = shares;
      if (done < 2) continue; // first let the list speak
      if (done > 5 && moved < SETTLED) break;
      mix.strength = likelierStrength(mix, prior);
      expected = shares.map((share, at) => {
        const count = mix.names * share;
        const sparse = Math.max(Math.exp(digamma(mix.strength * prior[at] + count)), KEPT * count);
        return (sparse / (mix.names + mix.strength)) ** (1 - pull[at]) * prior[at] ** pull[at];
      });
    }
    return mix;
  }

  // Takes a predictor's answers one by one, and keeps a sample of them if the list is long.
  Namebook.estimateShares = function ({ rules, weights: trust, labels }, size) {
    const room = rules.tally.MOST_IN_GROUP / (labels.length + rules.tally.ROW_COST);
    const random = Namebook.random(),
      likelihoods = [],
      counted = labels.map(() => 0);
    let misfits = 0;

    function add({ status, probabilities, best }) {
      if (!probabilities) return;
      counted[best]++;
      misfits += status === rules.status.WORDS[rules.status.UNLIKELY];
      if (likelihoods.length < 2 || random.uniform() < room / size)
        likelihoods.push(likelihoodsOf(rules, trust, probabilities));
    }

    // A row for each label, with the largest share first. None, if no name could be scored.
    async function table() {
      if (!likelihoods.length) return [];
      const mix = await likeliestMix(rules, trust, likelihoods),
        { USUAL_MISFITS } = rules.share_table;
      const intervals = await Namebook.shareIntervals(rules, trust, likelihoods, mix);
      // Names with no score, and names that fit none of the labels, may have any label.
      const unusual = Math.max(0, misfits - USUAL_MISFITS * size) / (1 - USUAL_MISFITS);
      const unread = (size - sum(counted) + unusual) / size;
      return intervals
        .map(([low, high], at) => ({
          at,
          share: mix.shares[at],
          low: low * (1 - unread),
          high: high * (1 - unread) + unread,
          counted: counted[at],
        }))
        .sort((first, second) => second.share - first.share);
    }

    return { add, table };
  };
  Namebook.mixing = { sum, dot, worth, sharedOut };
})();
