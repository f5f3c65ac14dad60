// The "Try it" page: which task is chosen, the loading of its model, and what was typed.
Namebook.start = function () {
  const { part } = Namebook.view,
    form = document.getElementById("try-it"),
    { task, typed, pasted } = form.elements;
  const TYPED_BY_INPUT_METHOD = ["chinese-gender", "name-gender"];
  const loads = {}; // for each task its `progress`, and then its `model` or an `error`
  let isComposing = false;

  function showLoad() {
    const { progress, model, error } = loads[task.value],
      size = Namebook.catalogue[task.value].megabytes;
    const message = error
      ? `The model could not be loaded. ${error.message}`
      : `Loading the model (${size} MB)…`;
    if (part("load-message").textContent !== message) part("load-message").textContent = message;
    Object.assign(part("load-progress"), { value: progress, hidden: Boolean(error) });
    part("retry").hidden = !error;
    part("loading").hidden = Boolean(model);
    part("known").hidden = !model;
    if (!model) return;
    part("known-count").textContent = `The ${model.labels.length} labels that it knows`;
    part("known-labels").textContent = [...model.glosses]
      .sort(new Intl.Collator("en").compare)
      .join(", ");
  }

  const answer = () => Namebook.showAnswer(loads[task.value].model, typed.value);

  // Gives the chosen task's model, or nothing if it can't be had. A failed load starts again.
  function load() {
    const chosen = task.value;
    if (loads[chosen] && !loads[chosen].error) return loads[chosen].done;
    const own = (loads[chosen] = { progress: 0 });
    function note(news) {
      Object.assign(own, news);
      if (own === loads[task.value]) showLoad();
      if (own === loads[task.value] && own.model && !isComposing) answer();
      return own.model;
    }
    own.done = Namebook.load(chosen, (progress) => note({ progress })).then(
      (model) => note({ model }),
      (error) => note({ error }),
    );
    showLoad();
    return own.done;
  }

  function choose() {
    const { prompt, example } = form.querySelector("[name=task]:checked").dataset;
    part("prompt").textContent = prompt;
    typed.placeholder = example;
    load();
    showLoad();
    answer();
    list.clearResults();
  }

  // Kept for this tab alone, so that going back finds the page as it was left.
  function remember(isSaving) {
    for (const [name, field] of Object.entries({ task, typed, pasted })) {
      try {
        if (isSaving) sessionStorage.setItem(`try-${name}`, field.value);
        else field.value = sessionStorage.getItem(`try-${name}`) ?? field.value;
      } catch {
        // Storage may be full or switched off.
      }
    }
  }

  remember(false);
  const list = Namebook.list(form, load);
  addEventListener("pagehide", () => remember(true));
  form.addEventListener("submit", (event) => event.preventDefault());
  part("tasks").addEventListener("change", choose);
  part("retry").addEventListener("click", load);
  part("better").addEventListener("click", ({ target }) => {
    task.value = target.value;
    choose();
    typed.focus();
  });
  // An input method shows its own Latin letters until a character is chosen. They are not the name.
  typed.addEventListener(
    "compositionstart",
    () => (isComposing = TYPED_BY_INPUT_METHOD.includes(task.value)),
  );
  typed.addEventListener("compositionend", () => {
    isComposing = false;
    answer();
  });
  typed.addEventListener("input", () =>
    Namebook.showAnswer(isComposing ? null : loads[task.value].model, typed.value),
  );
  choose();
};
