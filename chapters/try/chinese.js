// A port of cleaning/chinese_{titles,units}.py and predictors/chinese_{surnames,gender}.py.
(function () {
  function lookups(rules, weights) {
    const { TITLE, AND, UMLAUT_SPELLINGS, FIRST_SYLLABLE } = rules.chinese_units;
    const pinyin = new Map([
      ...rules.chinese_titles.TITLES.map((title) => [title, TITLE]),
      ["and", AND],
    ]);
    weights.syllables.forEach((syllable, at) => {
      for (const spelling of [syllable, ...(UMLAUT_SPELLINGS[syllable] || [])])
        pinyin.set(spelling, FIRST_SYLLABLE + at);
    });
    const other = new Map(
      weights.spellings
        .map((pair) => pair.split(" "))
        .map(([spelling, syllable]) => [spelling, pinyin.get(syllable)]),
    );
    const places = (values) => new Map(Array.from(values, (value, at) => [value, at]));
    return { pinyin, other, columns: places(weights.units), compounds: places(weights.compounds) };
  }

  function gapOf({ chinese_units: { HYPHENATED, SPACED, AFTER_COMMA, AFTER_NAME } }, sign) {
    return "-`".includes(sign)
      ? HYPHENATED
      : ";\n".includes(sign)
        ? AFTER_NAME
        : sign === ","
          ? AFTER_COMMA
          : SPACED;
  }

  function readCharacters(rules, text) {
    const { HAN_TITLES, FIRST_TITLES, LAST_TITLES, STAND_INS } = rules.chinese_titles,
      { JOINED, AFTER_NAME, CONJUNCTIONS } = rules.chinese_units;
    const signs = Array.from(text),
      units = [],
      gaps = [];
    const isUnit = (sign) => sign === "?" || sign?.codePointAt(0) >= rules.signs.FIRST_HAN;
    let gap = JOINED,
      titledAt = -1,
      isSeveral = false;
    for (let at = 0; at < signs.length; at++) {
      const sign = signs[at],
        rest = signs.slice(at).join("");
      const isAtEnd =
        (!units.length && FIRST_TITLES.includes(sign)) ||
        (!isUnit(signs[at + 1]) && LAST_TITLES.includes(sign));
      const title = HAN_TITLES.find((each) => rest.startsWith(each)) ?? (isAtEnd && sign);
      if (title) {
        isSeveral ||= 0 < titledAt && titledAt < units.length;
        titledAt = units.length;
        at += title.length - 1;
      } else if (isUnit(sign)) {
        isSeveral ||= gap === AFTER_NAME && units.length > 0;
        units.push(sign.codePointAt(0));
        gaps.push(gap);
        gap = JOINED;
      } else gap = Math.max(gap, gapOf(rules, sign));
    }
    if (isSeveral || units.slice(2, -2).some((unit) => CONJUNCTIONS.includes(unit)))
      return { status: rules.status.SEVERAL_NAMES };
    if (STAND_INS.includes(String.fromCodePoint(...units)))
      return { status: rules.status.NOT_A_NAME };
    return { units, gaps, isTitled: titledAt >= 0 || /[a-z]/.test(text) };
  }

  // The fewest syllables that spell a word, or nothing if none do.
  function divide(rules, { pinyin, other }, word) {
    const { AND, OTHER_COST, SHORTEST_PART } = rules.chinese_units,
      best = { [word.length]: { cost: 0, parts: [] } };
    if (pinyin.has(word) || other.has(word)) return [word];
    for (let at = word.length - 1; at >= 0; at--)
      for (let after = at + 1; after <= word.length; after++) {
        const part = word.slice(at, after),
          isPinyin = pinyin.get(part) > AND,
          rest = best[after];
        if (!rest || !(isPinyin || (other.has(part) && part.length >= SHORTEST_PART))) continue;
        const cost =
          (at > 0 && "aeo".includes(word[at]) ? 3 : 2) + (isPinyin ? 0 : OTHER_COST) + rest.cost;
        if (!(best[at]?.cost < cost)) best[at] = { cost, parts: [part, ...rest.parts] };
      }
    return best[0]?.parts;
  }

  function isInitials(text, word, at, divides) {
    const isShort = word.length <= (divides ? 1 : /[aeiou]/.test(word) ? 2 : 3);
    return (
      isShort &&
      !/[a-z]{2}[-`]$/.test(text.slice(0, at)) &&
      !/^[-`][a-z]{2}/.test(text.slice(at + word.length))
    );
  }

  function readSyllables(rules, known, text) {
    const { JOINED, AFTER_COMMA, AFTER_NAME, TITLE, AND } = rules.chinese_units,
      parts = [],
      gaps = [];
    let gap = JOINED,
      words = 0,
      commas = 0,
      endedAt = -1;
    let isTitled = false,
      isSeveral = false,
      isForeign = false,
      hasInitial = false,
      hasLaterInitial = false;
    for (const { 0: word, index } of text.matchAll(/(?:[ptkhsz]`(?=[a-z])|[a-z])+|[^]/g)) {
      if (!/[a-z]/.test(word)) {
        if (word === "," && hasInitial && parts.length && endedAt < 0) endedAt = parts.length;
        gap = Math.max(gap, gapOf(rules, word));
        continue;
      }
      const found = divide(rules, known, word),
        kind = known.pinyin.get(word);
      if (kind === AND) gap = AFTER_NAME;
      else if (kind === TITLE) isTitled = true;
      else if (isInitials(text, word, index, found))
        [isTitled, hasInitial, hasLaterInitial] = [true, true, endedAt >= 0];
      else {
        commas += words > 0 && gap === AFTER_COMMA;
        isSeveral ||= words++ > 0 && gap === AFTER_NAME;
        isForeign ||= !found;
        found?.forEach((part, at) => (parts.push(part), gaps.push(at ? JOINED : gap)));
        gap = JOINED;
      }
    }
    if (text.includes("?")) return { status: rules.status.NOT_PINYIN };
    if (isSeveral || commas > 1 || (hasLaterInitial && parts.length > endedAt))
      return { status: rules.status.SEVERAL_NAMES };
    if (isForeign) return { status: rules.status.NOT_PINYIN };
    const fits = (way) => parts.every((part) => way.has(part));
    const way = fits(known.other) && !fits(known.pinyin) ? known.other : known.pinyin;
    return { units: parts.map((part) => way.get(part) ?? known.other.get(part)), gaps, isTitled };
  }

  // The likeliest reading, or a status if there is no one given name.
  function split(rules, weights, known, { units, gaps, isTitled }, isPinyin) {
    const {
      SURNAME,
      WHOLE,
      FIRST,
      LATER,
      LONGEST,
      GAP_ODDS,
      TWO_SURNAMES,
      TWO_NAMES,
      ONLY_SURNAME,
      LITTLE,
    } = rules.chinese_surnames;
    const { SPACED, AFTER_COMMA } = rules.chinese_units,
      EVEN = Math.log(0.5);
    const unitOdds = (role, unit) =>
      weights.unit_odds.at(role, known.columns.get(unit) ?? weights.units.length);

    function surnameOdds(surname) {
      const compound = known.compounds.get(surname[0] * 2 ** 32 + surname[1]);
      if (compound !== undefined) return weights.compound_odds[compound];
      return surname.reduce(
        (sum, unit) => sum + unitOdds(SURNAME, unit),
        surname[1] ? TWO_SURNAMES : 0,
      );
    }
    function likeliest(start, end, prior) {
      let best = { weight: -Infinity };
      for (let cut = isPinyin ? -2 : 0; cut <= 2; cut++) {
        const first = start + Math.max(cut, 0),
          stop = end + Math.min(cut, 0);
        if (first >= stop) continue;
        const given = units.slice(first, stop),
          surname = cut < 0 ? units.slice(stop, end) : units.slice(start, first);
        const role = (at) => (at ? LATER : given.length > 1 ? FIRST : WHOLE);
        const odds =
          given.reduce(
            (sum, unit, at) => sum + unitOdds(role(at), unit),
            weights.length_odds[Math.min(given.length, LONGEST)],
          ) + surnameOdds(surname);
        const edge =
          isPinyin && cut
            ? GAP_ODDS[cut > 0 ? gaps[first] : Math.min(gaps[stop], AFTER_COMMA - 1)]
            : 0;
        const weight = odds + prior[Number(cut !== 0)] + edge;
        if (weight > best.weight) best = { weight, odds, given, surname };
      }
      return best;
    }

    const size = units.length,
      best = likeliest(0, size, [EVEN, EVEN]),
      asFull = (start, end) => likeliest(start, end, [-Infinity, 0]).weight;
    for (let at = 2; at < size - 1; at++) {
      const both =
        TWO_NAMES + (isPinyin ? GAP_ODDS[AFTER_COMMA] : 0) + asFull(0, at) + asFull(at, size);
      if (gaps[at] >= (isPinyin ? AFTER_COMMA : SPACED) && both > best.weight)
        return { status: rules.status.SEVERAL_NAMES };
    }
    if (size <= 2) {
      const lead = EVEN + surnameOdds(units) - best.weight;
      const isLittle =
        size === 2 &&
        units[0] === LITTLE &&
        unitOdds(SURNAME, units[1]) - unitOdds(LATER, units[1]) > ONLY_SURNAME;
      if (isLittle || (isTitled && (size === 1 || lead > 0)))
        return { status: rules.status.NO_GIVEN_NAME };
      if (lead > ONLY_SURNAME) best.odds = -Infinity;
    }
    return best.given.some((unit) => known.columns.has(unit))
      ? best
      : { status: rules.status.UNKNOWN };
  }

  Namebook.readers["chinese-gender"] = function (rules, text, weights) {
    const known = (weights.lookups ??= lookups(rules, weights));
    const isPinyin = !Array.from(text).some((sign) => sign.codePointAt(0) >= rules.signs.FIRST_HAN),
      script = Number(isPinyin);
    if (text.includes("#")) return { status: rules.status.OTHER_SCRIPT };
    if (isPinyin && !/[a-z]/.test(text))
      return { status: /^ *\n[ \n]*$/.test(text) ? rules.status.EMPTY : rules.status.NO_LETTERS };
    const read = isPinyin ? readSyllables(rules, known, text) : readCharacters(rules, text),
      { units, gaps } = read;
    if (read.status) return read;
    if (!units.length) return { status: rules.status.NO_NAME };
    if (units.length > rules.chinese_units.MOST_UNITS) return { status: rules.status.TOO_LONG };
    const { status, given, surname, odds } = split(rules, weights, known, read, isPinyin);
    if (status) return { status };

    function probabilities(scores) {
      const sigmoid = (score, at) =>
        1 /
        (1 +
          Math.exp(
            -(score + weights.bias.at(script, at)) * weights.scales.at(script, at) -
              weights.leans.at(script, at),
          ));
      const [isOlder, older, younger] = scores.map(sigmoid);
      const female = isOlder * older + (1 - isOlder) * younger;
      return [female, 1 - female];
    }
    function remark() {
      const words = units
        .map((unit, at) => (at && gaps[at] ? " " : "") + String.fromCodePoint(unit))
        .join("")
        .split(" ");
      const foreign = {
        table: weights.foreign_table,
        projection: weights.foreign_projection,
        longest: weights.foreign_longest,
      };
      const isForeign =
        isPinyin &&
        words.some((word) => Namebook.scores(rules, foreign, word)[0] > weights.most_foreign);
      return isForeign || odds < weights.least_odds.at(script, Number(given.length < units.length))
        ? rules.status.UNLIKELY
        : rules.status.OK;
    }
    const written = (unit) =>
      weights.syllables[unit - rules.chinese_units.FIRST_SYLLABLE] ?? String.fromCodePoint(unit);
    const signs = () =>
      given.map((unit) => ({ text: String.fromCodePoint(unit), shown: written(unit) }));
    const aside = surname.length
      ? `The surname, ${surname.map(written).join("")}, is not scored.`
      : "All of it was taken as a given name.";
    return { text: String.fromCodePoint(...given), probabilities, remark, signs, aside, isPinyin };
  };
})();
