// Two aids to reading: a link past the menus, and a sign on whatever is too wide for the screen.
addEventListener("DOMContentLoaded", () => {
  const main = document.querySelector("main"),
    skip = document.createElement("a");
  Object.assign(skip, {
    className: "skip-link",
    href: `#${main.id}`,
    textContent: "Skip to the text",
  });
  main.tabIndex = -1;
  skip.addEventListener("click", () => main.focus());
  document.body.prepend(skip);

  const signs = new Map();
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const isWide = target.scrollWidth > target.clientWidth + 1;
      signs.get(target).hidden = !isWide;
      if (isWide) target.tabIndex = 0; // so that the arrow keys can scroll it
    }
  });
  for (const wide of main.querySelectorAll(
    'table.table, math[display="block"], .quarto-float-fig > div, .cell-output > pre, div.sourceCode',
  )) {
    const sign = document.createElement("span");
    Object.assign(sign, {
      className: "scroll-sign",
      textContent: "Scroll sideways for the rest →",
      hidden: true,
      ariaHidden: "true",
    });
    wide.before(sign);
    signs.set(wide, sign);
    watcher.observe(wide);
  }
});
