// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var byId = /* @__PURE__ */ shared("byId");
  var cellsOf = /* @__PURE__ */ shared("cellsOf");
  var make = /* @__PURE__ */ shared("make");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");
  var stored = /* @__PURE__ */ shared("stored");
  var tiles = /* @__PURE__ */ shared("tiles");

  // self-check/verdict.js
  var HOLE_MARKS = ["-1", "X", "*", "#", "x", "None", "null", "nan", "NaN", ".", "0"];
  var NO_TILE = ["-1", "none", "null", "nan"];
  var same = (a, b) => String(a) === String(b);
  function piecesOf(rows) {
    const seen = rows.map(() => []);
    const pieces = [];
    rows.forEach(
      (labels, top) => labels.forEach((label2, left) => {
        const cells = [];
        const reached = [[top, left]];
        for (const [row, col] of reached) {
          if (rows[row]?.[col] !== label2 || seen[row][col]) continue;
          seen[row][col] = true;
          cells.push([row, col]);
          reached.push([row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]);
        }
        if (cells.length) pieces.push({ label: label2, cells: cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]) });
      })
    );
    return pieces;
  }
  var isL = (cells) => cells.length === 3 && [0, 1].every((axis) => new Set(cells.map((cell) => cell[axis])).size === 2);
  function survey(rows) {
    const counts = /* @__PURE__ */ new Map();
    for (const label2 of rows.flat()) counts.set(label2, (counts.get(label2) ?? 0) + 1);
    const numeric = [...counts].every(([label2, count]) => count === 1 || /^(-?\d+|\.)$/.test(label2));
    const isBlank = (label2) => NO_TILE.includes(label2.toLowerCase()) || numeric && label2 === ".";
    const isTile = ({ label: label2, cells }) => isL(cells) && !isBlank(label2);
    const pieces = piecesOf(rows);
    const others = pieces.filter((piece) => !isTile(piece));
    const lone = others.filter(({ label: label2 }) => counts.get(label2) === 1);
    const marked = HOLE_MARKS.map((mark) => lone.find(({ label: label2 }) => label2 === mark)).find(Boolean);
    const hole = marked ?? (others.length === 1 ? lone[0] : null);
    return {
      rows,
      side: rows.length,
      tiles: pieces.filter(isTile),
      hole: hole?.cells[0] ?? null,
      misfits: others.filter((piece) => piece !== hole),
      isUnfilled: (label2) => label2 === "0" || isBlank(label2)
    };
  }
  function impliedHole(rows) {
    let [top, left] = [0, 0];
    for (let half = rows.length / 2; half >= 1; half /= 2) {
      const box = { row: top + half - 1, col: left + half - 1 };
      const isWhole = (home2) => new Set(cellsOf({ ...box, home: home2 }).map(([row, col]) => rows[row][col])).size === 1;
      const home = [0, 1, 2, 3].find(isWhole) ?? 0;
      [top, left] = [top + half * (home >> 1), left + half * (home & 1)];
    }
    return [top, left];
  }
  function recursionOn({ rows, side, hole }, asked) {
    const k = Math.log2(side);
    if (!Number.isInteger(k) || asked && asked.side !== side) return null;
    const [row, col] = asked?.hole ?? hole ?? impliedHole(rows);
    const tiles2 = tiles({ k, row, col }).map((tile) => {
      const cells = cellsOf(tile);
      const labels = cells.map(([r, c]) => rows[r][c]);
      const kinds = new Set(labels).size;
      return { ...tile, cells, labels, label: labels[0], kinds, whole: kinds === 1 };
    });
    return { k, row, col, tiles: tiles2, guessed: !asked && !hole };
  }
  function holeSlip({ side, hole }, [row, col]) {
    const isShifted = (r, c) => same(hole, [r - 1, c - 1]) || same(hole, [r + 1, c + 1]);
    if (same(hole, [col, row])) return "swapped";
    if (isShifted(row, col)) return "from_one";
    if (isShifted(col, row)) return "swapped_from_one";
    return same(hole, [side - 1 - row, col]) || same(hole, [side - 1 - col, row]) ? "origin" : null;
  }
  function forgetsCorner({ rows, isUnfilled }, smallest) {
    return smallest.every(({ row, col }) => {
      const corner = rows[row][col];
      return (!row || corner === rows[row][col + 1]) && (!col || corner === rows[row + 1][col]) && !(row + col && isUnfilled(corner));
    });
  }
  function slipOf(board, asked, recursion) {
    const { rows, side, hole, misfits, isUnfilled } = board;
    if (asked && asked.side !== side) return "side";
    if (rows.flat().every((label2) => label2 === rows[0][0] && isUnfilled(label2))) return "untouched";
    if (side > 2 && new Set(rows[0]).size > 1 && rows.every((row) => same(row, rows[0]))) return "rows";
    if (!misfits.length) return hole && asked ? holeSlip(board, asked.hole) : null;
    if (!hole && misfits.length === 1 && [1, 4].includes(misfits[0].cells.length) && !(misfits[0].label > 1)) return "label";
    const hasBlanks = misfits.some(({ label: label2 }) => isUnfilled(label2));
    if (!hasBlanks && misfits.every(({ cells }) => cells.length > 3 && cells.length % 3 === 0)) return "touching";
    if (!recursion) return null;
    const smallest = recursion.tiles.filter((tile) => tile.size === 2);
    const skipped = smallest.filter((tile) => tile.whole && isUnfilled(tile.label));
    if (skipped.length) return skipped.length === smallest.length ? "base" : "skipped";
    if (recursion.k === 1) return "cases";
    if (hasBlanks) return forgetsCorner(board, smallest) ? "offset" : "cases";
    return hole && recursion.tiles.every((tile) => tile.kinds === (tile.size === 2 ? 1 : 3)) ? "counter" : "cases";
  }
  function faultsOf({ rows, side, hole, misfits, isUnfilled }, asked, slip) {
    const faults = [];
    if (asked && asked.side !== side) faults.push({ kind: "side", cells: [], side, due: asked.side });
    else if (asked && hole && !same(hole, asked.hole)) faults.push({ kind: "moved", cells: [asked.hole], hole });
    else if (asked && !hole && slip !== "label") faults.push({ kind: "covered", cells: [asked.hole] });
    if (slip === "label") {
      const { label: label2, cells } = misfits[0];
      const sharing = rows.flatMap((labels, row) => labels.flatMap((each, col) => each === label2 ? [[row, col]] : []));
      return [...faults, { kind: "shared", label: label2, cells: sharing.length === 4 ? sharing : cells }];
    }
    if (!hole && !asked) faults.push({ kind: "no_hole", cells: [] });
    const blank = misfits.filter(({ label: label2 }) => isUnfilled(label2)).flatMap(({ cells }) => cells);
    if (blank.length) faults.push({ kind: "unfilled", cells: blank });
    for (const { label: label2, cells } of misfits.filter((piece) => !isUnfilled(piece.label))) {
      faults.push({ kind: { 1: "stray", 3: "straight" }[cells.length] ?? "size", label: label2, cells, count: cells.length });
    }
    return faults;
  }
  var verdict = (rows, asked) => {
    const board = survey(rows);
    const recursion = recursionOn(board, asked);
    const asAsked = !asked || asked.side === board.side && same(asked.hole, board.hole);
    const valid = Boolean(board.hole) && !board.misfits.length && asAsked;
    const slip = valid ? null : slipOf(board, asked, recursion);
    const faults = valid ? [] : faultsOf(board, asked, slip);
    const blank = new Set(faults.find(({ kind }) => kind === "unfilled")?.cells.map(String));
    const missing = recursion?.tiles.find((tile) => !tile.whole || blank.has(String(tile.cells[0])));
    const misnumbered = recursion?.tiles.find((tile) => tile.label !== String(tile.number));
    const recursive = valid && Boolean(recursion) && !missing;
    return {
      ...board,
      recursion,
      valid,
      recursive,
      textbook: recursive && !misnumbered,
      faults,
      slip,
      missing,
      misnumbered,
      zeros: board.tiles.filter(({ label: label2 }) => label2 === "0").flatMap(({ cells }) => cells)
    };
  };

  // self-check/matrix.js
  var MAX_K = 6;
  var MAX_SIDE = 2 ** MAX_K;
  var MAX_CHARACTERS = 2e5;
  var LABEL = /^(-?[\p{L}\p{N}]{1,6}|[^\s[\]{}|])$/u;
  var INNERMOST = /[[{]([^[\]{}]*)[\]}]/g;
  var plain = (text) => text.normalize("NFKC").replace(/\u2212/g, "-").replace(/\p{Cf}/gu, "");
  var words = (line) => line.split(/[\s,;]+/).filter(Boolean);
  function label(word) {
    const bare = word.replace(/^(['"])(.+)\1$/, "$2");
    return /^-?\d+(\.\d*)?(e[-+]\d+)?$/i.test(bare) ? String(Number(bare)) : bare;
  }
  var readMatrix = (pasted) => {
    if (pasted.length > MAX_CHARACTERS) return { refusal: "too_large", max: MAX_SIDE };
    const text = plain(pasted);
    const lists = [...text.matchAll(INNERMOST)].map((list) => list[1]);
    const [outside] = lists.length ? words(text.replace(INNERMOST, " ").replace(/[[\]{}]/g, " ")) : [];
    if (outside) return { refusal: "not_a_label", word: outside.slice(0, 20) };
    const lines = lists.length ? lists : text.split(/[\r\n]/);
    const rows = lines.map((line) => words(line).map(label)).filter((row) => row.length);
    if (!rows.length) return { refusal: "nothing" };
    if (rows.length > MAX_SIDE && rows.at(-1).length > MAX_SIDE) return { refusal: "too_large", max: MAX_SIDE };
    const word = rows.flat().find((each) => !LABEL.test(each));
    if (word) return { refusal: "not_a_label", word: word.slice(0, 20) };
    const width = rows[rows.length >> 1].length;
    const odd = rows.findIndex((row) => row.length !== width);
    if (odd >= 0) return { refusal: "ragged", line: odd + 1, count: rows[odd].length, width };
    if (width !== rows.length) return { refusal: "not_square", height: rows.length, width };
    if (width === 1 && !HOLE_MARKS.includes(rows[0][0])) return { refusal: "one_word" };
    const counts = (labels) => labels.slice(1).every((each, at) => each - labels[1] === at);
    if (width > 2 && counts(rows[0]) && counts(rows.map((row) => row[0]))) return { refusal: "indices" };
    return { rows };
  };
  var readInput = (typed) => {
    const numbers = words(plain(typed));
    if (!numbers.length) return { asked: null };
    const [k, row, col] = numbers.map(Number);
    if (numbers.length !== 3 || !numbers.every((each) => /^\d+$/.test(each))) return { refusal: "bad_input" };
    if (k > MAX_K) return { refusal: "large_input", max: MAX_K };
    if (Math.max(row, col) >= 2 ** k) return { refusal: "off_board", last: 2 ** k - 1 };
    return { asked: { side: 2 ** k, hole: [row, col] } };
  };

  // self-check/check.js
  var examples = JSON.parse(byId("examples").textContent);
  var [output, input, example] = ["output", "input", "example"].map(byId);
  var KEY = "tromino-check";
  var [MOST_FAULTS, MOST_CELLS, LARGEST_LABELLED] = [5, 4, 16];
  var COUSINS = { skipped: "base", swapped_from_one: "swapped" };
  var named = ([row, col]) => `(${row},\xA0${col})`;
  function listed(cells) {
    const first = cells.slice(0, MOST_CELLS).map(named).join(say("comma"));
    return cells.length > MOST_CELLS ? say("more_cells", { first, more: cells.length - MOST_CELLS }) : first;
  }
  function tell(id, text) {
    byId(id).hidden = !text;
    byId(id).firstElementChild.textContent = text || "";
  }
  function turnOf(cells) {
    const [down, across] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) % 3);
    return 2 * (down - 1) + (across - 1);
  }
  function draw({ rows, side, tiles: tiles2, hole, faults, valid }, asked) {
    const labelled = side <= LARGEST_LABELLED;
    const cells = rows.map(
      (labels, row) => labels.map((label2, col) => {
        const cell = make("span", { textContent: labelled ? label2 : "", title: `${named([row, col])}: ${label2}` });
        cell.classList.toggle("top", rows[row - 1]?.[col] !== label2);
        cell.classList.toggle("left", rows[row][col - 1] !== label2);
        cell.classList.toggle("bend", !cell.className && rows[row - 1][col - 1] !== label2);
        return cell;
      })
    );
    const mark = (name, marked) => marked.forEach(([row, col]) => cells[row][col].classList.add(name));
    for (const tile of valid ? tiles2 : []) mark(`turn${turnOf(tile.cells)}`, tile.cells);
    for (const fault of faults) mark("faulty", fault.cells);
    if (hole) mark("hole", [hole]);
    if (asked?.side === side && String(asked.hole) !== String(hole)) mark("asked", [asked.hole]);
    const every = Math.ceil(side / LARGEST_LABELLED);
    const indices = () => rows.map((_, at) => make("span", { textContent: at % every ? "" : at }));
    const board = byId("printed");
    board.style.setProperty("--side", side);
    board.style.setProperty("--characters", Math.max(2, ...rows.flat().map((label2) => label2.length)));
    board.querySelector(".across").replaceChildren(...indices());
    board.querySelector(".down").replaceChildren(...indices());
    board.querySelector(".cells").replaceChildren(...cells.flat());
    board.setAttribute("aria-label", say(valid ? "printed" : "printed_faults", { side }));
  }
  function linkToLesson(slip) {
    const bug = COUSINS[slip] ?? slip;
    const [hash, phrase] = bug in examples ? [`bug-${bug}`, "see_lesson"] : ["code", "see_programs"];
    tell("slip", slip && say(`slip_${slip}`));
    Object.assign(byId("slip").lastElementChild, { hash, textContent: say(phrase) });
  }
  function oddCell({ row, col, cells, labels, kinds }) {
    if (kinds !== 2) return "";
    const odd = labels.findIndex((label2) => labels.indexOf(label2) === labels.lastIndexOf(label2));
    const corner = say(`corner${2 * (cells[odd][0] - row) + cells[odd][1] - col}`);
    return say("odd_cell", { cell: named(cells[odd]), label: labels[odd], other: labels.at(odd - 1), corner });
  }
  function linkToViewer({ valid, recursion, missing, misnumbered }) {
    if (!recursion?.k) return tell("departure", "");
    const { k, row, col } = recursion;
    const tile = missing ?? misnumbered;
    const fields = tile && { ...tile, cells: listed(tile.cells) };
    tell("departure", missing ? say("missing", fields) + (valid ? "" : oddCell(missing)) : say(tile ? "misnumbered" : "agrees", fields));
    const link = byId("departure").lastElementChild;
    link.textContent = tile ? say("see_step", tile) : say("see_board");
    link.search = search({ k, row, col, style: "numbered", step: tile?.number ?? null });
  }
  function outcomeOf({ valid, recursive, textbook }) {
    if (!valid) return "wrong";
    if (!recursive) return "valid";
    return textbook ? "textbook" : "recursive";
  }
  function report(verdict2, asked) {
    const { faults, slip, hole, zeros, valid, recursion } = verdict2;
    const outcome = outcomeOf(verdict2);
    byId("outcome").dataset.outcome = outcome;
    byId("outcome").textContent = say(outcome, { hole: hole && named(hole) });
    const lines = faults.slice(0, MOST_FAULTS).map((fault) => say(`fault_${fault.kind}`, { ...fault, cells: listed(fault.cells), hole: hole && named(hole) }));
    if (faults.length > MOST_FAULTS) lines.push(say("more_faults", { more: faults.length - MOST_FAULTS }));
    if (valid && zeros.length) lines.push(say("zeros", { cells: listed(zeros) }));
    if (valid && !asked) lines.push(say("unasked"));
    if (recursion?.guessed) lines.push(say("guessed", { hole: named([recursion.row, recursion.col]) }));
    byId("faults").replaceChildren(...lines.map((textContent) => make("li", { textContent })));
    linkToLesson(slip);
    linkToViewer(verdict2);
    draw(verdict2, asked);
  }
  function check() {
    const given = readInput(input.value);
    input.setAttribute("aria-invalid", Boolean(given.refusal));
    byId("input-notice").textContent = given.refusal ? say(given.refusal, given) : "";
    const read = readMatrix(output.value);
    byId("result").hidden = !read.rows;
    if (read.rows) return report(verdict(read.rows, given.asked), given.asked);
    byId("outcome").dataset.outcome = read.refusal === "nothing" ? "empty" : "unreadable";
    byId("outcome").textContent = say(read.refusal, read);
  }
  function fill(run) {
    [input.value, output.value] = [run.input, run.output];
  }
  function changed() {
    check();
    stored(() => sessionStorage.setItem(KEY, JSON.stringify({ input: input.value, output: output.value })));
  }
  input.oninput = output.oninput = () => {
    example.value = "";
    changed();
  };
  example.onchange = () => {
    fill(examples[example.value] ?? { input: "", output: "" });
    changed();
  };
  var kept = stored(() => JSON.parse(sessionStorage.getItem(KEY)));
  if (kept && !output.value) fill(kept);
  check();
  Object.assign(Tromino, { readInput, readMatrix, verdict });
})();
