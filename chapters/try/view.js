// What the parts of the page share. Whatever the reader gives is only ever set as text.
Namebook.view = {
  part: (name) => document.querySelector(`#try-it .${name}`),

  element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  },

  percent(share) {
    if (share > 0.995) return "over 99%";
    return share < 0.005 ? "under 1%" : `${Math.round(share * 100)}%`;
  },

  // `low` and `high`, if given, are drawn as a line across the bar.
  bar(label, text, share, low, high) {
    const { element } = Namebook.view,
      track = element("span", "track", element("span", "fill"));
    track.firstChild.style.width = `${100 * share}%`;
    if (high) {
      track.append(element("span", "interval"));
      Object.assign(track.lastChild.style, {
        left: `${100 * low}%`,
        width: `${100 * (high - low)}%`,
      });
    }
    return element(
      "li",
      "",
      element("span", "label", label),
      track,
      element("span", "share", text),
    );
  },
};
