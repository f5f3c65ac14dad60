// A port of cleaning/chinese_units.py and predictors/chinese_surnames.py.
(function () {
  function lookups(rules, weights) {
    const spelt = new Map(rules.chinese_units.TITLES.map((title) => [title, rules.chinese_units.TITLE]));
    weights.syllables.forEach((syllable, at) => {
      for (const spelling of [syllable, ...(rules.chinese_units.UMLAUT_SPELLINGS[syllable] || [])])
        spelt.set(spelling, rules.chinese_units.FIRST_SYLLABLE + at);
    });
    const places = (values) => new Map(Array.from(values, (value, at) => [value, at]));
    return { spelt, columns: places(weights.units), compounds: places(weights.compounds) };
  }

  // The fewest syllables that spell a word, or nothing if none do.
  function divide(rules, spelt, word) {
    const best = { [word.length]: { cost: 0, units: [] } };
    for (let at = word.length - 1; at >= 0; at--) {
      const step = at > 0 && "aeo".includes(word[at]) ? 3 : 2;
      for (let after = at + 1; after <= word.length; after++) {
        const unit = spelt.get(word.slice(at, after)), rest = best[after];
        const fits = unit > rules.chinese_units.TITLE || (unit === rules.chinese_units.TITLE && after - at === word.length);
        if (fits && rest && !(best[at]?.cost < step + rest.cost))
          best[at] = { cost: step + rest.cost, units: [unit, ...rest.units] };
      }
    }
    return best[0]?.units.filter((unit) => unit !== rules.chinese_units.TITLE);
  }

  function readPinyin(rules, spelt, text) {
    const units = [], gaps = [], kinds = { ",": rules.chinese_units.AFTER_COMMA, "-": rules.chinese_units.HYPHENATED };
    let gap = rules.chinese_units.JOINED;
    for (const part of text.match(/[a-z]+|./g)) {
      const found = /[a-z]/.test(part) ? divide(rules, spelt, part) : null;
      if (found === undefined || part === "?") return { units: [] };
      if (!found) gap = Math.max(gap, kinds[part] ?? rules.chinese_units.SPACED);
      for (const unit of found || []) {
        units.push(unit);
        gaps.push(gap);
        gap = rules.chinese_units.JOINED;
      }
    }
    return { units, gaps };
  }

  function givenName(rules, weights, known, units, gaps) {
    const odds = (role, unit) => weights.unit_odds.at(role, known.columns.get(unit) ?? weights.units.length);
    let best = { total: -Infinity };
    for (let cut = gaps ? -2 : 0; cut <= 2; cut++) {
      const first = Math.max(cut, 0), stop = units.length + Math.min(cut, 0);
      if (first >= stop) continue;
      const given = units.slice(first, stop), surname = cut < 0 ? units.slice(stop) : units.slice(0, first);
      let total = weights.length_odds[Math.min(given.length, rules.chinese_surnames.LONGEST)];
      given.forEach((unit, at) => (total += odds(at ? rules.chinese_surnames.LATER : given.length > 1 ? rules.chinese_surnames.FIRST : rules.chinese_surnames.WHOLE, unit)));
      const compound = known.compounds.get(surname[0] * 2 ** 32 + surname[1]);
      if (compound !== undefined) total += weights.compound_odds[compound];
      else total += surname.reduce((sum, unit) => sum + odds(rules.chinese_surnames.SURNAME, unit), surname[1] ? rules.chinese_surnames.TWO_SURNAMES : 0);
      if (gaps && cut) total += rules.chinese_surnames.GAP_ODDS[cut > 0 ? gaps[first] : Math.min(gaps[stop], rules.chinese_units.AFTER_COMMA - 1)];
      if (total > best.total) best = { total, given };
    }
    return best.given;
  }

  Namebook.readers["chinese-gender"] = function (rules, text, weights) {
    const known = (weights.lookups ??= lookups(rules, weights));
    const points = Array.from(text, (sign) => sign.codePointAt(0));
    const isPinyin = !points.some((point) => point >= rules.signs.FIRST_HAN);
    if (text.includes("#")) return { status: rules.status.OTHER_SCRIPT };
    if (isPinyin && !/[a-z]/.test(text)) return { status: rules.status.NO_LETTERS };
    const { units, gaps } = isPinyin ? readPinyin(rules, known.spelt, text)
      : { units: points.filter((point) => point >= rules.signs.FIRST_HAN || point === rules.signs.MASKED) };
    if (!units.length) return { status: rules.status.NOT_PINYIN };
    if (units.length > rules.chinese_units.MOST_UNITS) return { status: rules.status.TOO_LONG };
    const given = givenName(rules, weights, known, units, gaps);
    if (!given.some((unit) => known.columns.has(unit))) return { status: rules.status.UNKNOWN };

    function probabilities(scores) {
      const sigmoid = (score, at) => 1 / (1 + Math.exp(-score - weights.bias.at(Number(isPinyin), at)));
      const [isOlder, older, younger] = scores.map(sigmoid);
      const female = isOlder * older + (1 - isOlder) * younger;
      return [female, 1 - female];
    }
    return { text: String.fromCodePoint(...given), probabilities };
  };
})();
