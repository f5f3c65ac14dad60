// A port of cleaning/name_slots.py and predictors/{slot_network,name_gender}.py.
(function () {
  const dot = (values, weightAt) =>
    values.reduce((sum, value, at) => sum + value * weightAt(at), 0);
  const sigmoid = (odds) => 1 / (1 + Math.exp(-odds));

  function kindOf(rules, { given, rest, words }) {
    const {
      PLAIN,
      ONE_GIVEN,
      SEVERAL_GIVEN,
      TITLED,
      INITIALS_FIRST,
      INITIALS_LAST,
      COMMA_INITIALS,
    } = rules.person_names;
    if (given.length && rest.length) return given.length > 1 ? SEVERAL_GIVEN : ONE_GIVEN;
    if (words.every((word) => word.isName)) return PLAIN;
    let kind = PLAIN,
      names = 0,
      commas = -1;
    for (const word of words) {
      if (word.isName)
        [kind, names, commas] = [
          kind === INITIALS_LAST ? PLAIN : kind,
          names + !word.is("PARTICLE"),
          word.commas,
        ];
      else if (word.isInitials && commas < 0) kind = INITIALS_FIRST;
      else if (word.isInitials && kind === PLAIN)
        kind = word.commas > commas ? COMMA_INITIALS : INITIALS_LAST;
    }
    return kind === PLAIN && names <= 1 ? TITLED : kind;
  }

  function inSlots({ name_slots: { SLOTS } }, name, kind) {
    const words = name.split(/[ -]/),
      gaps = name.match(/[ -]/g) ?? [],
      middle = words.slice(1, -1);
    const slots = [
      words[0],
      middle[0] ?? "",
      middle.slice(1).join(" "),
      gaps.length ? words.at(-1) : "",
    ];
    const filled = Math.min(gaps.length, SLOTS - 1);
    return {
      slots,
      form: ((kind * SLOTS + filled) * 2 + (gaps[0] === "-")) * 2 + (gaps.at(-1) === "-"),
    };
  }

  function signals(rules, weights, { slots, form }) {
    const { FEMALE, SHARPNESS, GATES, BLEND } = rules.slot_network,
      { hidden, output } = weights;
    const bySlot = slots.map((slot) =>
      slot ? Namebook.sums(rules, weights, slot) : new Array(weights.table.columns).fill(0),
    );
    const sums = bySlot.flat();
    const units = Array.from({ length: hidden.columns }, (_, unit) =>
      Math.max(0, dot(sums, (at) => hidden.at(at, unit)) + weights.form_bias.at(form, unit)),
    );
    const outputs = Array.from(
      weights.output_bias,
      (bias, column) => bias + dot(units, (at) => output.at(at, column)),
    );
    const said = bySlot.map((slot) => dot(slot, (at) => outputs[BLEND + at]));
    const gated = dot(said, (slot) => sigmoid(outputs[GATES + slot]));
    return {
      outputs,
      female:
        (outputs[FEMALE] + gated + dot(sums, (at) => weights.direct[at])) *
        Math.exp(outputs[SHARPNESS]),
    };
  }

  // What the Chinese predictor says, and how much `say` it has in the answer.
  function chineseOpinion(rules, weights, foldedBy, oddsOfChinese) {
    const { HANDOVER, SAY_IN_LATIN, REFUSALS } = rules.name_gender;
    if (oddsOfChinese <= -HANDOVER) return { say: 0 };
    const own = (weights.chinese ??= Namebook.within(weights, "chinese/"));
    const read = Namebook.readers["chinese-gender"](rules, foldedBy(rules.chinese_fold), own);
    const part = Math.min(1, 0.5 + oddsOfChinese / (2 * HANDOVER));
    function female(given) {
      const [woman, man] = read.probabilities(Namebook.scores(rules, own, given));
      return Math.log(woman / man);
    }
    const say = read.status ? 0 : part * (read.isPinyin ? SAY_IN_LATIN : 1);
    return {
      read,
      female,
      say,
      decides: part > 0.5 && (!read.status || REFUSALS.includes(read.status)),
    };
  }

  Namebook.readers["name-gender"] = function (rules, text, weights, foldedBy) {
    const { CHINESE, NO_GIVEN, NO_NAME } = rules.slot_network,
      { status } = rules;
    const read = Namebook.readPerson(rules, text, weights);
    if (read.status) return read;
    const kind = kindOf(rules, read),
      network = (name) => signals(rules, weights, inSlots(rules, name, kind));
    const { outputs, female } = network(read.name),
      chinese = chineseOpinion(rules, weights, foldedBy, outputs[CHINESE]);
    const blended = (ours, theirs) => [
      chinese.say ? ours + chinese.say * (chinese.female(theirs) - ours) : ours,
      0,
    ];
    const isOdd = read.isOdd || outputs[NO_NAME] > weights.most_no_name;

    // The text that is explained is that of whichever model decides. The other's say stays fixed.
    if (chinese.decides) {
      if (chinese.read.status) return chinese.read;
      const { text: given, signs, aside, isPinyin, remark } = chinese.read;
      return {
        text: given,
        signs,
        scores: (scored) => blended(female, scored),
        remark: () => (isOdd || (!isPinyin && remark()) ? status.UNLIKELY : status.OK),
        aside:
          chinese.say === 1
            ? aside
            : "This is the given name, if the name is Chinese. A second model reads the whole name, and the two are averaged.",
      };
    }
    const isSurname = kind >= rules.person_names.TITLED && outputs[NO_GIVEN] > 0;
    if (isSurname && Math.abs(female) < rules.name_gender.TELLING)
      return { status: status.NO_GIVEN_NAME };
    return {
      text: read.name,
      signs: (name) => Namebook.signsOfPerson(rules, name),
      scores: (name) =>
        blended(name === read.name ? female : network(name).female, chinese.read?.text),
      remark: () => (isOdd ? status.UNLIKELY : status.OK),
    };
  };
})();
