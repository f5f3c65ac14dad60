// A port of predictors/share_intervals.py. Its random draws are its own, so the ends of an interval
// differ a little from Python's.
(function () {
  const { sum, dot, worth, sharedOut } = Namebook.mixing;

  function quantile(values, level) {
    const sorted = Float64Array.from(values).sort(),
      place = level * (sorted.length - 1),
      below = Math.floor(place);
    return sorted[below] + (place - below) * (sorted[below + 1] - sorted[below]);
  }

  // Names that say much the same, averaged, and how many each bin has.
  function binned({ BINS }, ratios, mix) {
    const roots = mix.map(Math.sqrt),
      bins = new Map();
    const ordered = ratios
      .map((row) => ({
        row,
        best: row.reduce(
          (best, each, at) => (each * roots[at] > row[best] * roots[best] ? at : best),
          0,
        ),
      }))
      .sort(
        (first, second) =>
          first.best - second.best || first.row[first.best] - second.row[second.best],
      );
    ordered.forEach(({ row, best }, at) => {
      const key = best + Math.floor((at * BINS) / ratios.length);
      if (!bins.has(key)) bins.set(key, { total: new Float64Array(mix.length), names: 0 });
      const bin = bins.get(key);
      row.forEach((each, label) => (bin.total[label] += each));
      bin.names++;
    });
    return Array.from(bins.values(), ({ total, names }) => ({
      mean: total.map((each) => each / names),
      names,
    }));
  }

  // For each draw, a factor for each label's odds. Half of the draws mirror the others.
  function distortions({ DRAWS, SCATTER, TILT }, { prior, leeway }, random) {
    const normal = Array.from(prior, () => {
      const half = Array.from({ length: DRAWS / 2 }, () => random.normal()),
        size = Math.sqrt(dot(half, half) / half.length);
      return [...half, ...half.map((each) => -each)].map((each) => each / size);
    });
    const commonest = Math.max(...prior),
      scatter = SCATTER / Math.sqrt(Math.log2(prior.length));
    return Array.from({ length: DRAWS }, (_, draw) => {
      const tilt = TILT * Math.min(1, Math.log(leeway)) * random.uniform();
      return prior.map(
        (each, at) =>
          leeway ** (scatter * normal[at][draw]) * Math.min(commonest / each, 100) ** tilt,
      );
    });
  }

  // The mean probability of each label that many names come close to and none points to.
  function unexplained(ratios, prior) {
    const step = 1 + Math.floor(ratios.length / 2000),
      some = ratios.filter((_, at) => at % step === 0);
    return sharedOut(some, () => 1 / some.length, prior).map((stated, at) => {
      const close = sum(some.map((row) => (row[at] <= 1 ? row[at] : 0)));
      const pointing = sum(some.map((row) => Math.min(row[at], 10))) - close + 3;
      return stated * Math.max(0, 1 - (3 * pointing) / close);
    });
  }

  async function plausibleMixes(rules, trust, likelihoods, mix, random) {
    const settings = rules.share_intervals,
      { ROUNDS, SHARPNESSES, SHARPNESS_LEEWAY, BLUNTEST, MOST_NAMES } = settings;
    const { prior, leeway } = trust,
      size = likelihoods.length;
    const smoothed = prior.map(
      (each, at) => (mix.names * mix.shares[at] + mix.strength * each) / (mix.names + mix.strength),
    );
    const ratios = likelihoods.map((row) => {
      const usual = dot(row, smoothed);
      return row.map((each) => each / usual);
    });
    await Namebook.breathe();
    const bins = binned(settings, ratios, smoothed),
      doubted = unexplained(ratios, prior);
    const bluntest = Math.min(1 / SHARPNESS_LEEWAY, leeway ** BLUNTEST);
    const sharpened = Array.from({ length: SHARPNESSES }, (_, at) => {
      const sharpness = bluntest * (SHARPNESS_LEEWAY / bluntest) ** (at / (SHARPNESSES - 1));
      return bins.map(({ mean }) =>
        Float32Array.from(mean, (each) => Math.max(each ** sharpness, rules.shares.RAREST)),
      );
    });
    const rounds = Math.min(Math.max(Math.floor(200 / prior.length), ROUNDS), 30),
      mixes = [];

    for (const [draw, odds] of distortions(settings, trust, random).entries()) {
      await Namebook.breathe();
      const weights = random.dirichlet(
        bins.map(({ names }) => (names * worth(trust, size, MOST_NAMES)) / size),
      );
      // Each draw starts somewhere else, and stays there in whatever the names can't decide.
      const astray = Math.max(0, random.uniform(-0.25, 1)),
        elsewhere = random.dirichlet(prior.map((each) => 2 * each));
      const fromPrior = prior.map((each) =>
        astray ? random.gamma(mix.strength * each) / mix.names : 0,
      );
      let shares = mix.shares.map(
        (share, at) => (1 - astray) * share + astray * (0.8 * elsewhere[at] + 0.2 * prior[at]),
      );
      for (let round = 0; round < rounds; round++) {
        const expected = shares.map((share, at) => (share + fromPrior[at] + 1e-9) * odds[at]);
        shares = sharedOut(sharpened[draw % SHARPNESSES], (bin) => weights[bin], expected);
      }
      const part = random.uniform(0, 1.2),
        missed = part * sum(doubted);
      mixes.push(
        shares.map(
          (share, at) =>
            share * Math.max(0, 1 - missed) + (part * doubted[at]) / Math.max(1, missed),
        ),
      );
    }
    return mixes;
  }

  // The two ends of each label's interval.
  Namebook.shareIntervals = async function (rules, trust, likelihoods, mix) {
    const random = Namebook.random(),
      size = likelihoods.length;
    const mixes = await plausibleMixes(rules, trust, likelihoods, mix, random);
    // One more name, of whichever label is least welcome.
    const extra = mixes.map(
      () => 1 - random.uniform() ** (1 / worth(trust, size, rules.share_intervals.MOST_NAMES)),
    );
    return Array.from(mix.shares, (share, at) => {
      const without = mixes.map((drawn, draw) => drawn[at] * (1 - extra[draw]));
      const low = quantile(without, 0.025),
        high = quantile(
          without.map((each, draw) => each + extra[draw]),
          0.975,
        );
      return [low * size < 0.5 ? 0 : Math.min(low, share), Math.min(Math.max(high, share), 1)];
    });
  };
})();
