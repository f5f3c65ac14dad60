// The answer for one name: its likeliest labels, how it was read, or why it has no label.
(function () {
  const { part, element, percent, bar } = Namebook.view;
  const SHOWN = 5;
  const STRONG = 2.5; // a sign that moves the log-odds by this much gets full colour
  const FAINT = 0.1; // of that
  const LIKELY = 0.8; // a less probable answer is called a guess

  function reason({ task, rules }, status) {
    const forChinese =
      task === "chinese-gender"
        ? `, and a Chinese one ${rules.chinese_units.MOST_UNITS} characters or syllables`
        : "";
    return {
      empty: "There is nothing to read.",
      placeholder: "Tables use this to mark a missing value.",
      "too long": `A name may have at most ${rules.base.LONGEST_NAME} signs${forChinese}.`,
      "no letters": "There are no letters in this, outside brackets.",
      "unsupported script": "This predictor does not read that script.",
      "not pinyin": "This does not divide into the syllables of Chinese.",
      "no given name": "This looks like a surname alone, and it is the given name that tells.",
      "unknown characters": "None of the given name's characters was in the training names.",
      "several words": "Give one noun, with or without its article.",
      "only initials or titles": "There are only initials or titles here.",
      "several names": "This looks like several people. Put them in a list, one on each line.",
      "not a name":
        "This looks like an organisation or other text, and not like one person's name.",
    }[status];
  }

  // The task that may suit this text better, if any.
  function betterTask({ task }, name, status) {
    const isChinese = /\p{Script=Han}/u.test(name);
    if (task === "german-gender" && ["unsupported script", "several words"].includes(status))
      return isChinese ? "chinese-gender" : "name-gender";
    if (
      task === "chinese-gender" &&
      ["unsupported script", "not pinyin", "unlikely name"].includes(status)
    )
      return "name-gender";
    if (status === "no given name") return "surname-origin";
    if (
      task === "nationality" &&
      status === "ambiguous" &&
      /^[\p{Script=Latin}'’-]+$/u.test(name.trim())
    )
      return "surname-origin";
  }

  function summary(model, { status, probabilities, best }) {
    if (!probabilities) return `No answer. ${reason(model, status)}`;
    const answer = `${model.glosses[best]}, ${percent(probabilities[best])}`;
    return {
      ok: probabilities[best] < LIKELY ? `A guess: ${answer}.` : `${answer}.`,
      ambiguous: `No clear answer. The best guess is ${answer}.`,
      "unlikely name": `This does not look like a name of the kind that the predictor knows. If it is one: ${answer}.`,
      plural: `This looks like a plural, whose article is always die. Its singular: ${answer}.`,
    }[status];
  }

  function letter({ shown, fall }) {
    const pull = Math.min(1, Math.abs(fall) / STRONG);
    const made = element("span", pull < FAINT ? "" : fall > 0 ? "for" : "against", shown);
    made.style.setProperty("--pull", pull.toFixed(2));
    return made;
  }

  function showReading({ signs, aside }) {
    const strongest = signs
      .filter((sign) => sign.fall > FAINT * STRONG)
      .sort((first, second) => second.fall - first.fall);
    const listed = strongest
      .slice(0, 3)
      .map((sign) => sign.shown.trim())
      .join(", ");
    part("letters").replaceChildren(...signs.map(letter));
    part("aside").textContent = aside;
    part("strongest").textContent = listed && `Counting most: ${listed}.`;
  }

  // Without a model or a name, it clears the last answer.
  Namebook.showAnswer = function (model, name) {
    const answer = model && name.trim() ? model.predict(name) : null,
      { probabilities = [], best } = answer ?? {};
    const ranked = probabilities
      .map((_, at) => at)
      .sort((first, second) => probabilities[second] - probabilities[first]);
    const better = answer && betterTask(model, name, answer.status);
    part("summary").textContent = answer ? summary(model, answer) : "";
    part("answer").classList.toggle(
      "weak",
      probabilities[best] < LIKELY || answer?.status === "unlikely name",
    );
    part("ranking").replaceChildren(
      ...ranked
        .slice(0, SHOWN)
        .map((at) => bar(model.glosses[at], percent(probabilities[at]), probabilities[at])),
    );
    part("why").hidden = !ranked.length;
    if (ranked.length) showReading(model.explain(name, best));
    part("better").hidden = !better;
    if (better) {
      const title = document
        .querySelector(`#try-it [value="${better}"]`)
        .parentNode.textContent.trim();
      Object.assign(part("better"), { value: better, textContent: `Try “${title}”` });
    }
  };
})();
