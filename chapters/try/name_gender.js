// A port of cleaning/name_slots.py and predictors/{slot_network,name_gender}.py.
(function () {
  const dot = (values, weightAt) => values.reduce((sum, value, at) => sum + value * weightAt(at), 0);
  const sigmoid = (odds) => 1 / (1 + Math.exp(-odds));

  function kindOf(rules, { given, rest, words }) {
    const { PLAIN, ONE_GIVEN, SEVERAL_GIVEN, TITLED, INITIALS_FIRST, INITIALS_LAST, COMMA_INITIALS } = rules.name_slots;
    if (given.length && rest.length) return given.length > 1 ? SEVERAL_GIVEN : ONE_GIVEN;
    if (words.every((word) => word.isName)) return PLAIN;
    let kind = PLAIN, names = 0, commas = -1;
    for (const word of words) {
      if (word.isName) [kind, names, commas] = [kind === INITIALS_LAST ? PLAIN : kind, names + !word.is("PARTICLE"), word.commas];
      else if (word.isInitials && commas < 0) kind = INITIALS_FIRST;
      else if (word.isInitials && kind === PLAIN) kind = word.commas > commas ? COMMA_INITIALS : INITIALS_LAST;
    }
    return kind === PLAIN && names <= 1 ? TITLED : kind;
  }

  function inSlots({ name_slots: { SLOTS } }, name, kind) {
    const words = name.split(/[ -]/), gaps = name.match(/[ -]/g) ?? [], middle = words.slice(1, -1);
    const slots = [words[0], middle[0] ?? "", middle.slice(1).join(" "), gaps.length ? words.at(-1) : ""];
    const filled = Math.min(gaps.length, SLOTS - 1);
    return { slots, form: ((kind * SLOTS + filled) * 2 + (gaps[0] === "-")) * 2 + (gaps.at(-1) === "-") };
  }

  function signals(rules, weights, { slots, form }) {
    const { FEMALE, SHARPNESS, GATES, BLEND } = rules.slot_network, { hidden, output } = weights;
    const bySlot = slots.map((slot) => (slot ? Namebook.sums(rules, weights, slot) : new Array(weights.table.columns).fill(0)));
    const sums = bySlot.flat();
    const units = Array.from({ length: hidden.columns }, (_, unit) =>
      Math.max(0, dot(sums, (at) => hidden.at(at, unit)) + weights.form_bias.at(form, unit)));
    const outputs = Array.from(weights.output_bias, (bias, column) => bias + dot(units, (at) => output.at(at, column)));
    const said = bySlot.map((slot) => dot(slot, (at) => outputs[BLEND + at]));
    const gated = dot(said, (slot) => sigmoid(outputs[GATES + slot]));
    return { outputs, female: (outputs[FEMALE] + gated + dot(sums, (at) => weights.direct[at])) * Math.exp(outputs[SHARPNESS]) };
  }

  Namebook.readers["name-gender"] = function (rules, text, weights, foldedBy) {
    const { CHINESE, NO_GIVEN, NO_NAME } = rules.slot_network, { HANDOVER, SAY_IN_LATIN, TELLING, REFUSALS } = rules.name_gender;
    const read = Namebook.readPerson(rules, text, weights);
    if (read.status) return read;
    const kind = kindOf(rules, read);
    let { outputs, female } = signals(rules, weights, inSlots(rules, read.name, kind));
    const isSurname = kind >= rules.name_slots.TITLED && outputs[NO_GIVEN] > 0;
    let status = isSurname && Math.abs(female) < TELLING ? rules.status.NO_GIVEN_NAME : rules.status.OK;
    let isOdd = read.isOdd || outputs[NO_NAME] > weights.most_no_name;

    if (outputs[CHINESE] > -HANDOVER) {
      const own = (weights.chinese ??= Namebook.within(weights, "chinese/")), folded = foldedBy(rules.chinese_fold);
      const theirs = Namebook.readers["chinese-gender"](rules, folded, own), part = Math.min(1, 0.5 + outputs[CHINESE] / (2 * HANDOVER));
      if (!theirs.status) {
        const [woman, man] = theirs.probabilities(Namebook.scores(rules, own, theirs.text));
        female += part * (theirs.isPinyin ? SAY_IN_LATIN : 1) * (Math.log(woman / man) - female);
        isOdd ||= part > 0.5 && !theirs.isPinyin && Boolean(theirs.remark());
      }
      if (part > 0.5 && (!theirs.status || REFUSALS.includes(theirs.status))) status = theirs.status;
    }
    return { status, scores: [female, 0], remark: () => (isOdd ? rules.status.UNLIKELY : rules.status.OK) };
  };
})();
