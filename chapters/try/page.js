// The "Try it" page. What the reader types is only ever set as text.
(function () {
  const SHOWN = 5, STRONG = 2.5; // a letter that moves the log-odds by this much gets full colour
  const DOUBTS = {
    ambiguous: " It is ambiguous: other answers are nearly as likely.",
    "unlikely name": " But this does not look like a name of the kind that the predictor knows.",
    plural: " But this looks like a plural, whose article is always die.",
  };
  const form = document.getElementById("try-it"), field = form.elements.typed;
  const part = (name) => form.querySelector(`.${name}`);
  const percent = (share) => (share > 0.995 ? "over 99%" : share < 0.005 ? "under 1%" : `${Math.round(share * 100)}%`);
  const logOdds = (share) => Math.log((share + 1e-9) / (1 - share + 1e-9));
  let isComposing = false, latest = 0;

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  function bar({ label, gloss, probability }) {
    const fill = element("span", "fill");
    fill.style.width = `${probability * 100}%`;
    return element("li", "", element("span", "label", gloss || label), element("span", "track", fill),
      element("span", "share", percent(probability)));
  }

  // How far the answer's log-odds fall when each letter is left out.
  function pulls(predict, name, { ranked }) {
    const signs = Array.from(new Intl.Segmenter().segment(name), (each) => each.segment);
    return signs.map((sign, at) => {
      const without = predict(signs.toSpliced(at, 1).join("")).ranked.find((each) => each.label === ranked[0].label);
      const fall = logOdds(ranked[0].probability) - logOdds(without?.probability ?? 1 / ranked.length);
      return { sign, pull: /\p{L}/u.test(sign) ? Math.max(-1, Math.min(1, fall / STRONG)) : 0 };
    });
  }

  function letter({ sign, pull }) {
    const shown = element("span", pull < -0.1 ? "against" : pull > 0.1 ? "for" : "", sign);
    shown.style.setProperty("--pull", Math.abs(pull).toFixed(2));
    return shown;
  }

  function show(summary, ranked = [], letters = []) {
    const strongest = letters.filter((each) => each.pull > 0.1).sort((a, b) => b.pull - a.pull).slice(0, 3);
    part("summary").textContent = summary;
    part("bars").replaceChildren(...ranked.slice(0, SHOWN).map(bar));
    part("letters").replaceChildren(...letters.map(letter));
    part("strongest").textContent = strongest.length ? `Counting most: ${strongest.map((each) => each.sign).join(", ")}.` : "";
    part("why").hidden = !letters.length;
  }

  async function update() {
    const turn = ++latest, choice = form.querySelector("[name=task]:checked"), name = field.value;
    part("prompt").textContent = choice.dataset.prompt;
    field.placeholder = choice.dataset.example;
    if (!name.trim()) return show("");
    const waiting = setTimeout(() => turn === latest && show("Loading the model…"), 150);
    const predict = await Namebook.load(choice.value).catch(() => null);
    clearTimeout(waiting);
    if (turn !== latest) return;
    if (!predict) return show("The model could not be loaded. Type to try again.");
    const answer = predict(name), [best] = answer.ranked;
    if (!best) return show(`No answer: ${answer.status}.`);
    const doubt = DOUBTS[answer.status] ?? "";
    show(`${best.gloss || best.label}, ${percent(best.probability)}.${doubt}`, answer.ranked, pulls(predict, name, answer));
  }

  // An input method shows its own Latin letters until a character is chosen. They are not the name.
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => ((isComposing = false), update()));
  form.addEventListener("input", () => {
    if (!isComposing || !["chinese-gender", "name-gender"].includes(form.elements.task.value)) update();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
})();
