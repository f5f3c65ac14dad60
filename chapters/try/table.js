// Text to rows and back, by the rules of the command: see cli/csv_cells.py and csv_output.py.
(function () {
  const HEADER_ROWS = 30; // how far down a header is looked for
  const NAME = /^\s*((full|author|person)?[ _-]?names?|authors?|nouns?|姓名)\s*$/i;
  const GIVEN = /^\s*((first|given|fore|vor)[ _-]?name|first|given|名)\s*$/i;
  const SURNAME = /^\s*((sur|last|family|nach)[ _-]?name|last|姓)\s*$/i;
  const TOTAL = /^((grand )?totals?|gesamt(summe)?|[合总總][计計]):?$/i;
  const FORMULA = /^(?:=|\s*[=+\-@].)/,
    NUMBER = /^\s*[+-]?[\d.,]+(?:[eE][+-]?\d+)?%?\s*$/;

  const filled = (row) => row.map((cell) => cell.trim()).filter(Boolean);
  const namesAColumn = (row) =>
    row.some((cell) => [NAME, GIVEN, SURNAME].some((kind) => kind.test(cell)));

  // A quote is text unless a pair encloses the cell. An empty delimiter leaves one column.
  function rowsOf(text, delimiter, most = Infinity) {
    const end = `[${delimiter}\\n]|$`,
      rows = [];
    const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${delimiter}\\n]*))(${end})`, "y");
    while (cell.lastIndex < text.length && rows.length < most) {
      const row = [];
      for (let isOver = false; !isOver;) {
        const [, quoted, plain, after] = cell.exec(text);
        row.push(plain ?? quoted.replace(/""/g, '"'));
        isOver = after === "\n" || after === "";
      }
      rows.push(row);
    }
    return rows;
  }

  // The one that sets a header's columns apart, or else that divides most rows.
  function delimiterOf(text, choices) {
    const heads = choices.map((sign) => ({
      sign,
      rows: rowsOf(text, sign, HEADER_ROWS).filter((row) => filled(row).length),
    }));
    const withHeader = heads.filter(({ rows }) => rows.some(namesAColumn));
    if (withHeader.length)
      return withHeader.find(({ rows }) => rows.find(namesAColumn).length > 1)?.sign ?? "";
    // In "Nowak, Anna" the comma has a space after it, and is part of the name.
    const divided = ({ rows }) =>
      rows.filter((row) => row.length > 1 && !row[1].startsWith(" ")).length / rows.length;
    const best = heads.reduce((first, second) =>
      divided(second) > divided(first) ? second : first,
    );
    return divided(best) > 0.5 ? best.sign : "";
  }

  function isTotal(row) {
    const words = filled(row).filter((cell) => /\p{L}/u.test(cell));
    return words.length === 1 && filled(row).length > 1 && TOTAL.test(words[0]);
  }

  // Its `rows` are all as wide. `headerAt` is the first that names a column of names, or -1.
  Namebook.readTable = function (content, isFile) {
    const text = content.replace(/\r\n?/g, "\n"),
      delimiter = delimiterOf(text, isFile ? ["\t", ";", ",", "|"] : ["\t"]);
    const rows =
        delimiter || isFile ? rowsOf(text, delimiter) : text.split("\n").map((line) => [line]),
      notes = [];
    function dropEmptyEnd() {
      while (rows.length && !filled(rows[rows.length - 1]).length) rows.pop();
    }
    dropEmptyEnd();
    if (rows.length && isTotal(rows[rows.length - 1])) {
      rows.pop();
      dropEmptyEnd();
      notes.push("The last row was taken for a row of totals, and left out.");
    }
    const joinedAt = rows.findIndex((row) =>
      row.some((cell) => cell.includes("\n") && cell.includes(delimiter)),
    );
    if (joinedAt >= 0)
      notes.push(
        `A cell in row ${joinedAt + 1} spans several lines. If these are rows of their own, remove the stray quote before it.`,
      );

    const headerAt = rows.slice(0, HEADER_ROWS).findIndex(namesAColumn);
    const widthOf = (row) => row.reduce((width, cell, at) => (cell.trim() ? at + 1 : width), 1);
    const width = rows.reduce((widest, row) => Math.max(widest, widthOf(row)), 1);
    const longAt =
      headerAt < 0
        ? -1
        : rows.findIndex((row, at) => at > headerAt && widthOf(row) > rows[headerAt].length);
    if (longAt >= 0)
      throw new Error(
        `Row ${longAt + 1} has more cells than the header. Give every column a name, and put double quotes around a cell that has "${delimiter}" in it.`,
      );
    return {
      rows: rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? "")),
      headerAt,
      notes,
    };
  };

  // The one or two columns that most likely hold the names.
  Namebook.nameColumns = function (header, rows) {
    const [name, given, surname] = [NAME, GIVEN, SURNAME].map((kind) =>
      header.findIndex((cell) => kind.test(cell)),
    );
    const named = [given >= 0 && surname >= 0 ? given : name >= 0 ? name : given, surname].filter(
      (at) => at >= 0,
    );
    const hasLetters = (_, at) => rows.slice(1, HEADER_ROWS).some((row) => /\p{L}/u.test(row[at]));
    return named.length ? named : [Math.max(0, header.findIndex(hasLetters))];
  };

  // A cell that a spreadsheet would run as a formula gets an apostrophe in front.
  Namebook.csvLine = function (row) {
    const cells = row
      .map(String)
      .map((cell) => (FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell));
    return `${cells.map((cell) => (/["\r\n;\t,]/.test(cell) ? `"${cell.replace(/"/g, '""')}"` : cell))}\r\n`;
  };
})();
