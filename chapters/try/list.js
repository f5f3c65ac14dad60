// A whole list, pasted or from a file: its labels, its make-up, and both as downloads.
Namebook.list = function (form, loadedModel) {
  const { part, element, percent, bar } = Namebook.view;
  const SHOWN_ROWS = 20,
    SHOWN_SHARES = 8,
    DECIMALS = 4,
    LARGEST_FILE = 50e6;
  const BYTE_ORDERS = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" };
  const { pasted, file, encoding, hasHeader, column, secondColumn } = form.elements;
  const count = (number) => number.toLocaleString("en");
  const rounded = (number) => Number(number.toFixed(DECIMALS));
  let table = null,
    turn = 0; // work from an earlier turn stops, and shows nothing

  function clear(message = "") {
    part("results").hidden = part("labelling").hidden = true;
    part("report").textContent = message;
    return ++turn;
  }

  async function textOf(chosen) {
    if (chosen.size > LARGEST_FILE)
      throw new Error(
        `The file is over ${LARGEST_FILE / 1e6} MB. The command line takes any size.`,
      );
    const bytes = new Uint8Array(await chosen.arrayBuffer()),
      marked = BYTE_ORDERS[bytes.slice(0, 2)];
    if (!/\.(csv|tsv|txt)$/i.test(chosen.name) || (!marked && bytes.slice(0, 1000).includes(0)))
      throw new Error(
        "This page reads only CSV and text. Save the file as “CSV UTF-8”, or paste its column.",
      );
    try {
      return new TextDecoder(marked ?? encoding.value, { fatal: true }).decode(bytes);
    } catch {
      part("encoding").hidden = false;
      throw new Error(
        `The file is not in ${encoding.selectedOptions[0].text}. Choose its encoding.`,
      );
    }
  }

  function headerAndRows() {
    const at = hasHeader.checked ? Math.max(table.headerAt, 0) : -1,
      width = table.rows[0].length;
    const numbered = table.rows[0].map((_, place) => (width > 1 ? `column ${place + 1}` : "name"));
    return { header: table.rows[at] ?? numbered, rows: table.rows.slice(at + 1), above: at };
  }

  function offerColumns() {
    const { header, rows } = headerAndRows(),
      [first, second = ""] = Namebook.nameColumns(header, rows);
    const options = () =>
      header.map((name, at) => new Option(`${name} (${rows[0]?.[at] ?? ""})`.slice(0, 60), at));
    column.replaceChildren(...options());
    secondColumn.replaceChildren(new Option("None", ""), ...options());
    [column.value, secondColumn.value] = [first, second];
  }

  async function readList() {
    const own = clear(),
      [chosen] = file.files;
    table = null;
    part("columns").hidden = true;
    try {
      const text = chosen ? await textOf(chosen) : pasted.value;
      if (own !== turn) return;
      const read = Namebook.readTable(text, Boolean(chosen));
      if (!read.rows.length) return void clear(chosen ? "The file is empty." : "");
      table = read;
      hasHeader.checked = table.headerAt >= 0;
      offerColumns();
      part("columns").hidden = false;
      part("several").hidden = table.rows[0].length === 1;
    } catch (error) {
      if (own === turn) clear(error.message);
    }
  }

  function nameIn(row, { cells: { PLACEHOLDERS } }) {
    if (secondColumn.value === "" || secondColumn.value === column.value) return row[column.value];
    return [row[column.value], row[secondColumn.value]]
      .filter((cell) => !PLACEHOLDERS.includes(cell))
      .join(" ")
      .trim();
  }

  // If a new column's name is taken, all the new ones get a prefix.
  function withNewColumns(header) {
    const taken = header.map((name) => name.trim().toLowerCase());
    let added = ["label", "probability", "status"];
    while (added.some((name) => taken.includes(name)))
      added = added.map((name) => `predicted_${name}`);
    return [...header, ...added];
  }

  function offer(link, lines) {
    URL.revokeObjectURL(link.href);
    // The byte-order mark tells Excel that the text is UTF-8.
    link.href = URL.createObjectURL(new Blob(["\ufeff", lines.join("")], { type: "text/csv" }));
  }

  function showShares({ labels, glosses }, shares, unscored) {
    const range = (low, high) => `${Math.floor(100 * low)} to ${Math.ceil(100 * high)}`;
    const rows = shares.map(({ at, share, low, high, counted }) => [
      labels[at],
      ...[share, low, high].map(rounded),
      counted,
    ]);
    if (unscored) rows.push(["(unscored)", "", "", "", unscored]);
    offer(
      part("save-shares"),
      [["label", "share", "low", "high", "counted"], ...rows].map(Namebook.csvLine),
    );
    part("make-up").replaceChildren(
      ...shares
        .slice(0, SHOWN_SHARES)
        .map(({ at, share, low, high }) =>
          bar(glosses[at], `${percent(share)} (${range(low, high)})`, share, low, high),
        ),
    );
    part("shares").hidden = !shares.length;
  }

  function showRows(rows) {
    const line = (cells) => element("tr", "", ...cells.map((cell) => element("td", "", cell)));
    part("rows").replaceChildren(...rows.map(line));
  }

  function report(size, unscored, above) {
    const reasons = Array.from(unscored, ([status, times]) => `${status} (${count(times)})`).join(
      ", ",
    );
    const labelled = size - Array.from(unscored.values()).reduce((sum, times) => sum + times, 0);
    const notes = [`${count(labelled)} of ${count(size)} rows got a label.`, ...table.notes];
    if (reasons) notes.push(`No label: ${reasons}.`);
    if (above > 0)
      notes.push(`Row ${above + 1} was taken as the header, and what is above it was left out.`);
    part("report").textContent = notes.join(" ");
    return size - labelled;
  }

  async function label() {
    if (!table) return void (part("report").textContent ||= "Paste some names, or choose a file.");
    const own = clear("Waiting for the model…"),
      model = await loadedModel();
    if (own !== turn) return;
    if (!model) return void clear();
    const { header, rows, above } = headerAndRows(),
      estimate = Namebook.estimateShares(model, rows.length);
    const lines = [Namebook.csvLine(withNewColumns(header))],
      shown = [],
      unscored = new Map();
    part("report").textContent = "Labelling…";
    Object.assign(part("labelling"), { hidden: false, value: 0, max: rows.length || 1 });

    for (const [done, row] of rows.entries()) {
      const name = nameIn(row, model.rules),
        answer = model.predict(name),
        { status, probabilities, best } = answer;
      estimate.add(answer);
      if (!probabilities) unscored.set(status, (unscored.get(status) ?? 0) + 1);
      const said = probabilities ? [model.labels[best], rounded(probabilities[best])] : ["", ""];
      lines.push(Namebook.csvLine([...row, ...said, status]));
      if (done < SHOWN_ROWS)
        shown.push([
          name,
          model.glosses[best] ?? "",
          probabilities ? percent(probabilities[best]) : "",
          status,
        ]);
      if (done % 100 === 0) part("labelling").value = done;
      await Namebook.breathe();
      if (own !== turn) return;
    }
    const shares = await estimate.table();
    if (own !== turn) return;
    offer(part("save-labels"), lines);
    showRows(shown);
    showShares(model, shares, report(rows.length, unscored, above));
    part("labelling").hidden = true;
    part("results").hidden = false;
  }

  pasted.addEventListener("input", () => {
    file.value = "";
    readList();
  });
  file.addEventListener("change", () => {
    [pasted.value, encoding.value, part("encoding").hidden] = ["", "utf-8", true];
    readList();
  });
  encoding.addEventListener("change", readList);
  hasHeader.addEventListener("change", offerColumns);
  part("columns").addEventListener("change", () => clear());
  part("label-all").addEventListener("click", label);
  readList();
  return { clearResults: () => table && clear() };
};
