// Small figures with sliders. report/playground.py leaves a div with the kind and its numbers.
(function () {
  const percent = (share) => `${Math.round(share * 100)}%`;
  const sum = (values) => values.reduce((total, value) => total + value, 0);

  // Each kind has `sliders`, in per cent, and gives the `bars` for their settings, as shares.
  const KINDS = {
    // `women` and `men` count the people whose probability of F is in each hundredth.
    threshold: ({ women, men }) => ({
      sliders: { "Answer F above": 50 },
      bars([threshold]) {
        const cut = Math.round(threshold * 100);
        const womenFound = sum(women.slice(cut)),
          menFound = sum(men.slice(0, cut));
        const recalls = [womenFound / sum(women), menFound / sum(men)];
        return [
          ["Women found", recalls[0]],
          ["Men found", recalls[1]],
          ["Plain accuracy", (womenFound + menFound) / (sum(women) + sum(men))],
          ["Balanced accuracy", sum(recalls) / 2],
        ];
      },
    }),

    // `even` has one name's probability of each country, when all are equally likely beforehand.
    prior: ({ even, prior }) => ({
      sliders: { "Strength of the prior": 0 },
      bars([power]) {
        const odds = Object.entries(even).map(([country, stated]) => [
          country,
          stated * prior[country] ** power,
        ]);
        const total = sum(odds.map(([, each]) => each));
        return odds.map(([country, each]) => [country, each / total]);
      },
    }),

    counting: () => ({
      sliders: { "True share of women": 10, "Women found": 80, "Men found": 80 },
      bars: ([share, womenFound, menFound]) => [
        ["Truth", share],
        ["Counted as women", share * womenFound + (1 - share) * (1 - menFound)],
        ["… who are women", share * womenFound],
        ["… who are men", (1 - share) * (1 - menFound)],
      ],
    }),
  };

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function bar([label, share]) {
    const fill = element("span", { className: "fill" });
    fill.style.width = `${100 * share}%`;
    return element(
      "div",
      { className: "line" },
      element("span", {}, label),
      element("span", { className: "track" }, fill),
      percent(share),
    );
  }

  function start(place) {
    const { sliders, bars } = KINDS[place.dataset.kind](JSON.parse(place.dataset.values));
    const result = element("div", { className: "result", ariaLive: "polite" });
    const controls = Object.entries(sliders).map(([label, value]) => {
      const input = element("input", { type: "range", min: 0, max: 100, value }),
        shown = element("span", {});
      return {
        input,
        shown,
        line: element("label", { className: "line" }, element("span", {}, label), input, shown),
      };
    });
    function draw() {
      for (const { input, shown } of controls) shown.textContent = percent(input.value / 100);
      result.replaceChildren(...bars(controls.map(({ input }) => input.value / 100)).map(bar));
    }
    place.replaceChildren(...controls.map(({ line }) => line), result);
    place.addEventListener("input", draw);
    draw();
  }

  addEventListener("DOMContentLoaded", () => document.querySelectorAll(".play").forEach(start));
})();
