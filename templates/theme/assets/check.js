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

  // self-check/tables.js
  var tables = {
    sureMarks: ["-1", "X", "*", "", "#"],
    holeMarks: ["-1", "X", "*", "", "#", "x", "None", "null", "nan", "NaN", ".", "0"],
    unfilled: ["-1", "", "none", "null", "nan"],
    fillers: ["-1", "none", "null", "nan", "0", "x", ".", "_", "?", "*", "#", "-"],
    mostCauses: 3,
    misreadings: [{ "cause": "swapped", "swapped": true, "from_bottom": false, "shift": 0 }, { "cause": "from_one", "swapped": false, "from_bottom": false, "shift": -1 }, { "cause": "from_one", "swapped": false, "from_bottom": false, "shift": 1 }, { "cause": "swapped_from_one", "swapped": true, "from_bottom": false, "shift": -1 }, { "cause": "swapped_from_one", "swapped": true, "from_bottom": false, "shift": 1 }, { "cause": "bottom_left", "swapped": false, "from_bottom": true, "shift": 0 }, { "cause": "bottom_left", "swapped": true, "from_bottom": true, "shift": 0 }],
    slips: [{ "cause": "counter", "cases": [["late_number"], [], [], []] }, { "cause": "counter", "cases": [[], ["late_number"], [], []] }, { "cause": "counter", "cases": [[], [], ["late_number"], []] }, { "cause": "counter", "cases": [[], [], [], ["late_number"]] }, { "cause": "counter", "cases": [["late_number"], ["late_number"], ["late_number"], ["late_number"]] }, { "cause": "label", "cases": [["hole_as_first_tile"], ["hole_as_first_tile"], ["hole_as_first_tile"], ["hole_as_first_tile"]] }, { "cause": "base", "cases": [["stops_at_two"], ["stops_at_two"], ["stops_at_two"], ["stops_at_two"]] }, { "cause": "untouched", "cases": [["never_starts"], ["never_starts"], ["never_starts"], ["never_starts"]] }, { "cause": "size", "cases": [["half_the_board"], ["half_the_board"], ["half_the_board"], ["half_the_board"]] }, { "cause": "constant", "cases": [["never_counts"], ["never_counts"], ["never_counts"], ["never_counts"]] }, { "cause": "offset", "cases": [["no_top"], [], [], []] }, { "cause": "offset", "cases": [[], ["no_top"], [], []] }, { "cause": "offset", "cases": [[], [], ["no_top"], []] }, { "cause": "offset", "cases": [[], [], [], ["no_top"]] }, { "cause": "offset", "cases": [["no_top"], ["no_top"], ["no_top"], ["no_top"]] }, { "cause": "offset", "cases": [["no_left"], [], [], []] }, { "cause": "offset", "cases": [[], ["no_left"], [], []] }, { "cause": "offset", "cases": [[], [], ["no_left"], []] }, { "cause": "offset", "cases": [[], [], [], ["no_left"]] }, { "cause": "offset", "cases": [["no_left"], ["no_left"], ["no_left"], ["no_left"]] }, { "cause": "offset", "cases": [["no_left", "no_top"], [], [], []] }, { "cause": "offset", "cases": [[], ["no_left", "no_top"], [], []] }, { "cause": "offset", "cases": [[], [], ["no_left", "no_top"], []] }, { "cause": "offset", "cases": [[], [], [], ["no_left", "no_top"]] }, { "cause": "offset", "cases": [["no_left", "no_top"], ["no_left", "no_top"], ["no_left", "no_top"], ["no_left", "no_top"]] }, { "cause": "edge", "cases": [["row_edge"], [], [], []] }, { "cause": "edge", "cases": [[], ["row_edge"], [], []] }, { "cause": "edge", "cases": [[], [], ["row_edge"], []] }, { "cause": "edge", "cases": [[], [], [], ["row_edge"]] }, { "cause": "edge", "cases": [["row_edge"], ["row_edge"], ["row_edge"], ["row_edge"]] }, { "cause": "edge", "cases": [["col_edge"], [], [], []] }, { "cause": "edge", "cases": [[], ["col_edge"], [], []] }, { "cause": "edge", "cases": [[], [], ["col_edge"], []] }, { "cause": "edge", "cases": [[], [], [], ["col_edge"]] }, { "cause": "edge", "cases": [["col_edge"], ["col_edge"], ["col_edge"], ["col_edge"]] }, { "cause": "edge", "cases": [["col_edge", "row_edge"], [], [], []] }, { "cause": "edge", "cases": [[], ["col_edge", "row_edge"], [], []] }, { "cause": "edge", "cases": [[], [], ["col_edge", "row_edge"], []] }, { "cause": "edge", "cases": [[], [], [], ["col_edge", "row_edge"]] }, { "cause": "edge", "cases": [["col_edge", "row_edge"], ["col_edge", "row_edge"], ["col_edge", "row_edge"], ["col_edge", "row_edge"]] }, { "cause": "edge", "cases": [["col_edge", "row_edge"], ["row_edge"], ["col_edge"], []] }, { "cause": "edge", "cases": [[], ["col_edge"], ["row_edge"], ["col_edge", "row_edge"]] }, { "cause": "test", "cases": [["row_reversed"], [], [], []] }, { "cause": "test", "cases": [[], ["row_reversed"], [], []] }, { "cause": "test", "cases": [[], [], ["row_reversed"], []] }, { "cause": "test", "cases": [[], [], [], ["row_reversed"]] }, { "cause": "test", "cases": [["row_reversed"], ["row_reversed"], ["row_reversed"], ["row_reversed"]] }, { "cause": "test", "cases": [["col_reversed"], [], [], []] }, { "cause": "test", "cases": [[], ["col_reversed"], [], []] }, { "cause": "test", "cases": [[], [], ["col_reversed"], []] }, { "cause": "test", "cases": [[], [], [], ["col_reversed"]] }, { "cause": "test", "cases": [["col_reversed"], ["col_reversed"], ["col_reversed"], ["col_reversed"]] }, { "cause": "test", "cases": [["or_for_and"], [], [], []] }, { "cause": "test", "cases": [[], ["or_for_and"], [], []] }, { "cause": "test", "cases": [[], [], ["or_for_and"], []] }, { "cause": "test", "cases": [[], [], [], ["or_for_and"]] }, { "cause": "test", "cases": [["or_for_and"], ["or_for_and"], ["or_for_and"], ["or_for_and"]] }, { "cause": "test", "cases": [["row_for_col"], [], [], []] }, { "cause": "test", "cases": [[], ["row_for_col"], [], []] }, { "cause": "test", "cases": [[], [], ["row_for_col"], []] }, { "cause": "test", "cases": [[], [], [], ["row_for_col"]] }, { "cause": "test", "cases": [["row_for_col"], ["row_for_col"], ["row_for_col"], ["row_for_col"]] }, { "cause": "test", "cases": [["no_row_test"], [], [], []] }, { "cause": "test", "cases": [[], ["no_row_test"], [], []] }, { "cause": "test", "cases": [[], [], ["no_row_test"], []] }, { "cause": "test", "cases": [[], [], [], ["no_row_test"]] }, { "cause": "test", "cases": [["no_row_test"], ["no_row_test"], ["no_row_test"], ["no_row_test"]] }, { "cause": "test", "cases": [["no_col_test"], [], [], []] }, { "cause": "test", "cases": [[], ["no_col_test"], [], []] }, { "cause": "test", "cases": [[], [], ["no_col_test"], []] }, { "cause": "test", "cases": [[], [], [], ["no_col_test"]] }, { "cause": "test", "cases": [["no_col_test"], ["no_col_test"], ["no_col_test"], ["no_col_test"]] }, { "cause": "write", "cases": [["no_write"], [], [], []] }, { "cause": "write", "cases": [[], ["no_write"], [], []] }, { "cause": "write", "cases": [[], [], ["no_write"], []] }, { "cause": "write", "cases": [[], [], [], ["no_write"]] }, { "cause": "write", "cases": [["no_write"], ["no_write"], ["no_write"], ["no_write"]] }, { "cause": "call", "cases": [["no_call_with_hole"], [], [], []] }, { "cause": "call", "cases": [[], ["no_call_with_hole"], [], []] }, { "cause": "call", "cases": [[], [], ["no_call_with_hole"], []] }, { "cause": "call", "cases": [[], [], [], ["no_call_with_hole"]] }, { "cause": "call", "cases": [["no_call_with_hole"], ["no_call_with_hole"], ["no_call_with_hole"], ["no_call_with_hole"]] }, { "cause": "call", "cases": [["no_call_without"], [], [], []] }, { "cause": "call", "cases": [[], ["no_call_without"], [], []] }, { "cause": "call", "cases": [[], [], ["no_call_without"], []] }, { "cause": "call", "cases": [[], [], [], ["no_call_without"]] }, { "cause": "call", "cases": [["no_call_without"], ["no_call_without"], ["no_call_without"], ["no_call_without"]] }, { "cause": "call", "cases": [["no_call_with_hole", "no_call_without"], [], [], []] }, { "cause": "call", "cases": [[], ["no_call_with_hole", "no_call_without"], [], []] }, { "cause": "call", "cases": [[], [], ["no_call_with_hole", "no_call_without"], []] }, { "cause": "call", "cases": [[], [], [], ["no_call_with_hole", "no_call_without"]] }, { "cause": "call", "cases": [["no_call_with_hole", "no_call_without"], ["no_call_with_hole", "no_call_without"], ["no_call_with_hole", "no_call_without"], ["no_call_with_hole", "no_call_without"]] }, { "cause": "passed", "cases": [["passes_real_hole"], [], [], []] }, { "cause": "passed", "cases": [[], ["passes_real_hole"], [], []] }, { "cause": "passed", "cases": [[], [], ["passes_real_hole"], []] }, { "cause": "passed", "cases": [[], [], [], ["passes_real_hole"]] }, { "cause": "passed", "cases": [["passes_real_hole"], ["passes_real_hole"], ["passes_real_hole"], ["passes_real_hole"]] }, { "cause": "passed", "cases": [["passes_centre"], [], [], []] }, { "cause": "passed", "cases": [[], ["passes_centre"], [], []] }, { "cause": "passed", "cases": [[], [], ["passes_centre"], []] }, { "cause": "passed", "cases": [[], [], [], ["passes_centre"]] }, { "cause": "passed", "cases": [["passes_centre"], ["passes_centre"], ["passes_centre"], ["passes_centre"]] }]
  };

  // self-check/matrix.js
  var MAX_K = 6;
  var MAX_SIDE = 2 ** MAX_K;
  var MAX_CHARACTERS = 2e5;
  var LABEL = /^(-?[\p{L}\p{N}]{1,6}|[^\s[\]{}|])$/u;
  var INNERMOST = /[[{]([^[\]{}]*)[\]}]/g;
  var plain = (text) => text.normalize("NFKC").replace(/\u2212/g, "-").replace(/\p{Cf}/gu, "");
  var words = (line) => line.split(/[\s,;]+/).filter(Boolean);
  var withoutNumPy = (text) => text.replace(/np\.\w{1,10}\(([^()]{1,30})\)/g, "$1").replace(/array\(|(?<=\]),\s*(?:shape=\([\d, ]*\),?\s*)?(?:dtype=[^()]{1,12})?\)|(?<=\])\)/g, "");
  function label(word) {
    const bare = word.replace(/^(['"])(.+)\1$/, "$2");
    const isNumber2 = /^-?\d{1,6}(\.\d*)?(e[-+]\d+)?$/i.test(bare) && Number.isSafeInteger(Number(bare)) && Math.abs(bare) < 1e6;
    return isNumber2 ? String(Number(bare)) : bare;
  }
  function withoutInput(text) {
    const [all, typed] = text.match(/^\s*(\d+[ ,\t]+\d+[ ,\t]+\d+|\d+[ \t]*\n\s*\d+\s+\d+)[ \t]*\n(?=\s*\S)/) ?? [];
    const rest = text.slice(all?.length);
    const isRowOfThree = words(rest.trimStart().split("\n")[0]).length === 3 && !/[[{]/.test(rest);
    return typed && !isRowOfThree ? { typed, text: rest } : { text };
  }
  var readMatrix = (pasted) => {
    if (pasted.length > MAX_CHARACTERS) return { refusal: "too_large", max: MAX_SIDE };
    const { typed, text } = withoutInput(withoutNumPy(plain(pasted).replace(/\r\n?/g, "\n")));
    if (/[[\s]\.\.\.[\s,]/.test(text)) return { refusal: "dots" };
    const lists = [...text.matchAll(INNERMOST)].map((list) => list[1]);
    const [outside] = lists.length ? words(text.replace(INNERMOST, " ").replace(/[[\]{}]/g, " ")) : [];
    if (outside) return { refusal: "not_a_label", word: outside.slice(0, 20) };
    const lines = lists.length ? lists : text.split("\n");
    const rows = lines.map((line) => words(line).map(label)).filter((row) => row.length);
    if (!rows.length) return { refusal: "nothing" };
    if (rows.length > MAX_SIDE && rows.at(-1).length > MAX_SIDE) return { refusal: "too_large", max: MAX_SIDE };
    const word = rows.flat().find((each) => !LABEL.test(each));
    if (word) return { refusal: "not_a_label", word: word.slice(0, 20) };
    const width = rows[rows.length >> 1].length;
    const odd = rows.findIndex((row) => row.length !== width);
    if (odd >= 0) return { refusal: "ragged", line: odd + 1, count: rows[odd].length, width };
    if (width !== rows.length) return { refusal: "not_square", height: rows.length, width };
    if (width === 1 && !tables.holeMarks.includes(rows[0][0])) return { refusal: "one_word" };
    const counts = (labels) => labels.slice(1).every((each, at) => each - labels[1] === at);
    if (width > 2 && counts(rows[0]) && counts(rows.map((row) => row[0]))) return { refusal: "indices" };
    return { rows, typed };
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

  // self-check/labels.js
  var isNumber = (label2) => /^-?\d+$/.test(label2);
  var isAlphanumeric = (label2) => /^-?[\p{L}\p{N}]+$/u.test(label2);
  function placesOf(rows) {
    const places = new Map(rows.flat().map((label2) => [label2, []]));
    rows.forEach((labels, row) => labels.forEach((label2, col) => places.get(label2)?.push([row, col])));
    return places;
  }
  function isL(cells) {
    const span = (axis) => Math.max(...cells.map((cell) => cell[axis])) - Math.min(...cells.map((cell) => cell[axis]));
    return cells.length === 3 && span(0) === 1 && span(1) === 1;
  }
  function unfilledLabels(places, side) {
    const found = [...places.keys()].filter((label2) => tables.unfilled.includes(label2.toLowerCase()));
    const repeated = [...places].filter(([label2, cells]) => cells.length > 1 && !found.includes(label2)).map(([label2]) => label2);
    const oddOnes = [isNumber, isAlphanumeric].map((isUsual) => repeated.filter((label2) => !isUsual(label2)));
    const odd = String(repeated) === "." ? repeated : oddOnes.find((labels) => labels.length === 1 && repeated.length > 2);
    return /* @__PURE__ */ new Set([...found, ...odd ?? [], ...zeroIsUnfilled(places, side) ? ["0"] : []]);
  }
  function zeroIsUnfilled(places, side) {
    const zeros = places.get("0") ?? [];
    const others = [...places].filter(([label2]) => label2 !== "0");
    if (zeros.length < 2 || others.some(([, cells]) => cells.length > 3)) return false;
    if (!isL(zeros)) return zeros.length !== 4 || others.some(([, cells]) => cells.length === 1);
    const middle = [Math.floor(side / 2) - 1, Math.floor(side / 2)];
    if (zeros.flat().every((at) => middle.includes(at))) return false;
    const numbers = others.filter(([, cells]) => cells.length > 1).map(([label2]) => label2);
    return numbers.every((label2) => /^\d+$/.test(label2)) && numbers.some((label2) => Number(label2) > numbers.length);
  }
  function namesDirections(tiles2) {
    const count = (of) => new Set(tiles2.map(of)).size;
    const pairs = count(({ label: label2, home }) => `${home} ${label2}`);
    return pairs === count(({ label: label2 }) => label2) && pairs === count(({ home }) => home);
  }

  // self-check/slips.js
  var [HOLE, UNCOVERED] = [-1, 0];
  var QUADRANTS = [[0, 0], [0, 1], [1, 0], [1, 1]];
  function prints({ cases }, rows, asked, nameOf) {
    const board = rows.map((labels) => labels.map(() => UNCOVERED));
    const always = (change) => cases[0].includes(change);
    board[asked[0]][asked[1]] = always("hole_as_first_tile") ? 1 : HOLE;
    let count = 0;
    const call = (top, left, size, hole) => {
      if (size === 1 || always("never_starts") || size === 2 && always("stops_at_two")) return;
      count = always("never_counts") ? 1 : count + 1;
      const [number, half] = [count, size / 2];
      QUADRANTS.forEach(([down, across], at) => {
        const has = (change) => cases[at].includes(change);
        const [row, col] = has("row_for_col") ? [hole[1], hole[0]] : hole;
        const middleRow = half + (has("no_top") ? 0 : top) + (has("row_edge") ? 1 : 0);
        const middleCol = half + (has("no_left") ? 0 : left) + (has("col_edge") ? 1 : 0);
        const inRows = has("no_row_test") || Number(row >= middleRow) === down !== has("row_reversed");
        const inCols = has("no_col_test") || Number(col >= middleCol) === across !== has("col_reversed");
        const centre = [top + half - 1 + down, left + half - 1 + across];
        const recurse = (itsHole) => call(top + down * half, left + across * half, half, itsHole);
        if (has("or_for_and") ? inRows || inCols : inRows && inCols) {
          if (!has("no_call_with_hole")) recurse(has("passes_centre") ? centre : hole);
        } else {
          if (!has("no_write")) board[centre[0]][centre[1]] = has("late_number") ? count : number;
          if (!has("no_call_without")) recurse(has("passes_real_hole") ? hole : centre);
        }
      });
    };
    call(0, 0, always("half_the_board") ? rows.length / 2 : rows.length, asked);
    return board.every((numbers, row) => numbers.every((number, col) => rows[row][col] === nameOf(number)));
  }
  var isFiller = (label2) => tables.fillers.includes(label2.toLowerCase());
  function namings(rows, [row, col]) {
    const labels = rows.flat();
    const filler = labels.find((label2) => isFiller(label2) && labels.indexOf(label2) !== labels.lastIndexOf(label2)) ?? "0";
    const half = rows.length / 2;
    const centre = QUADRANTS.map(([down, across]) => rows[half - down][half - across]);
    const firsts = centre.includes("0") && centre.filter((label2) => label2 === "1").length < 2 ? [1, 0] : [1];
    return firsts.map((first) => {
      const isNumber2 = /^\d+$/.test(rows[row][col]) && (first === 0 || rows[row][col] !== "0");
      const mark = isNumber2 ? "-1" : rows[row][col];
      return (number) => ({ [HOLE]: mark, [UNCOVERED]: filler })[number] ?? String(number - 1 + first);
    });
  }
  function misread({ swapped, from_bottom, shift }, asked, side) {
    const [row, col] = swapped ? [asked[1], asked[0]] : asked;
    return [from_bottom ? side - 1 - row : row, col].map((at) => Math.min(Math.max(at + shift, 0), side - 1));
  }
  function likelyCauses(rows, asked, tiledRound) {
    if (rows.length === 2 && !tiledRound) return [];
    const misreadings = tables.misreadings.filter((each) => String(misread(each, asked, rows.length)) === String(tiledRound));
    const names = namings(rows, asked);
    const slips = tables.slips.filter((slip) => names.some((nameOf) => prints(slip, rows, asked, nameOf)));
    const causes = new Set([...misreadings, ...slips].map(({ cause }) => cause));
    if (causes.has("from_one")) causes.delete("swapped_from_one");
    if (!rows[0].every(isFiller) && rows.every((row) => String(row) === String(rows[0]))) causes.add("rows");
    if (causes.has("untouched")) return ["untouched"];
    return causes.size > tables.mostCauses ? [] : [...causes];
  }

  // self-check/verdict.js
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
  function survey(rows, asked) {
    const places = placesOf(rows);
    const unfilled = unfilledLabels(places, rows.length);
    const isTile = ({ label: label2, cells }) => isL(cells) && !unfilled.has(label2);
    const pieces = piecesOf(rows);
    const others = pieces.filter((piece) => !isTile(piece));
    const lone = others.filter(({ label: label2 }) => places.get(label2).length === 1);
    const marked = tables.holeMarks.map((mark) => lone.find(({ label: label2 }) => label2 === mark)).find(Boolean);
    const hole = marked ?? (lone.length === 1 ? lone[0] : lone.find(({ cells }) => same(cells[0], asked?.hole)));
    const misfits = others.filter((piece) => piece !== hole);
    const due = asked && rows[asked.hole[0]]?.[asked.hole[1]];
    const isStray = hole && misfits.length && due && !same(hole.cells[0], asked.hole) && !tables.sureMarks.includes(hole.label) && !tables.holeMarks.includes(due);
    return {
      rows,
      side: rows.length,
      places,
      tiles: pieces.filter(isTile),
      hole: hole && !isStray ? hole.cells[0] : null,
      misfits: isStray ? others : misfits,
      isUnfilled: (label2) => unfilled.has(label2) || label2 === "0" && isStray && hole.label === "0"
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
  function withMergedTiles(board) {
    const recursion = board.hole && board.misfits.length ? recursionOn(board, null) : null;
    if (!recursion?.tiles.every(({ whole, label: label2 }) => whole && !board.isUnfilled(label2))) return board;
    if (namesDirections(recursion.tiles)) return { ...board, tiles: recursion.tiles, misfits: [] };
    const labels = new Set(recursion.tiles.map(({ label: label2 }) => label2));
    return { ...board, hidesTiles: labels.size > 1 && !labels.has("0") };
  }
  var sharesMark = ({ hole, misfits }) => !hole && misfits.length === 1 && [1, 4].includes(misfits[0].cells.length);
  function causesOf(board, asked) {
    const { rows, side, hole, misfits, places } = board;
    if (side < 2 || !Number.isInteger(Math.log2(side)) || asked && asked.side !== side) return [];
    const zeros = sharesMark(board) && misfits[0].label === "0" && places.get("0").length === 4 ? places.get("0") : [];
    const given = asked?.hole ?? hole ?? zeros.find((cell) => same(likelyCauses(rows, cell, null), "label"));
    return given ? likelyCauses(rows, given, misfits.length ? null : hole) : [];
  }
  function faultsOf(board, asked) {
    const { rows, side, hole, misfits, places, isUnfilled } = board;
    const faults = [];
    if (asked && asked.side !== side) faults.push({ kind: "side", cells: [], side, due: asked.side });
    else if (asked && hole && !same(hole, asked.hole)) faults.push({ kind: "moved", cells: [asked.hole], hole });
    else if (asked && !hole && !tables.holeMarks.includes(rows[asked.hole[0]][asked.hole[1]])) faults.push({ kind: "covered", cells: [asked.hole] });
    if (sharesMark(board)) {
      const { label: label2, cells } = misfits[0];
      const sharing = places.get(label2);
      return [...faults, { kind: "shared", label: label2, cells: sharing.length === 4 ? sharing : cells }];
    }
    if (!hole && !faults.length) faults.push({ kind: "no_hole", cells: [] });
    const blank = misfits.filter(({ label: label2 }) => isUnfilled(label2)).flatMap(({ cells }) => cells);
    if (blank.length) faults.push({ kind: "unfilled", cells: blank });
    for (const { label: label2, cells } of misfits.filter((piece) => !isUnfilled(piece.label))) {
      faults.push({ kind: { 1: "stray", 3: "straight" }[cells.length] ?? "size", label: label2, cells, count: cells.length });
    }
    return faults;
  }
  function doubtfulTiles({ rows, side, tiles: tiles2 }, recursion) {
    const filler = side === 2 && rows.every((row) => row.includes("X")) ? "X" : "0";
    const countsFromZero = side > 2 && recursion?.tiles.every(({ label: label2, number }) => label2 === String(number - 1));
    return countsFromZero ? [] : tiles2.filter(({ label: label2 }) => label2 === filler);
  }
  var verdict = (rows, asked) => {
    const board = withMergedTiles(survey(rows, asked));
    const recursion = recursionOn(board, asked);
    const asAsked = !asked || asked.side === board.side && same(asked.hole, board.hole);
    const valid = Boolean(board.hole) && !board.misfits.length && asAsked;
    const faults = valid ? [] : faultsOf(board, asked);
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
      causes: valid || board.hidesTiles ? [] : causesOf(board, asked),
      missing,
      misnumbered,
      doubtful: valid ? doubtfulTiles(board, recursion) : []
    };
  };

  // self-check/check.js
  var examples = JSON.parse(byId("examples").dataset.examples);
  var [output, input, example] = ["output", "input", "example"].map(byId);
  var lineByLine = make("a", { id: "line-by-line", href: byId("departure").lastElementChild.href, textContent: say("see_lines") });
  byId("departure").after(lineByLine);
  var KEY = "tromino-check";
  var [MOST_FAULTS, MOST_CELLS, LARGEST_LABELLED] = [5, 4, 16];
  var COUSINS = { call: "base", swapped_from_one: "swapped" };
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
  var sentence = (cause) => say("sentence", { text: say(`slip_${cause}`).replace(/^./, (first) => first.toUpperCase()) });
  function linkToLesson(causes) {
    const bug = causes.length === 1 && (COUSINS[causes[0]] ?? causes[0]);
    const [hash, phrase] = bug in examples ? [`bug-${bug}`, "see_lesson"] : ["code", "see_programs"];
    tell("slip", (causes.length > 1 ? ["several", ...causes] : causes).map(sentence).join("\n"));
    Object.assign(byId("slip").lastElementChild, { hash, textContent: say(phrase) });
  }
  function linkToViewer({ recursion, missing, misnumbered }) {
    lineByLine.hidden = !recursion?.k;
    if (!recursion?.k) return tell("departure", "");
    const { k, row, col } = recursion;
    const tile = missing ?? misnumbered;
    const fields = tile && { ...tile, cells: listed(tile.cells) };
    tell("departure", missing ? say("missing", fields) : say(tile ? "misnumbered" : "agrees", fields));
    const link = byId("departure").lastElementChild;
    link.textContent = tile ? say("see_step", tile) : say("see_board");
    link.search = search({ k, row, col, style: "numbered", step: tile?.number ?? null });
    lineByLine.search = search({ k, row, col, by: "line", line: 0 });
    lineByLine.hash = "player";
  }
  function outcomeOf({ valid, recursive, textbook, hidesTiles, doubtful }) {
    if (hidesTiles) return "hidden_tiles";
    if (!valid) return "wrong";
    if (doubtful.length) return "doubtful";
    if (!recursive) return "valid";
    return textbook ? "textbook" : "recursive";
  }
  function report(verdict2, asked) {
    const { faults, causes, hole, doubtful, valid, recursion } = verdict2;
    const outcome = outcomeOf(verdict2);
    byId("outcome").dataset.outcome = outcome;
    byId("outcome").textContent = say(outcome, { hole: hole && named(hole), label: doubtful[0]?.label, cells: listed(doubtful.flatMap(({ cells }) => cells)) });
    if (outcome === "hidden_tiles") return void (byId("result").hidden = true);
    const lines = faults.slice(0, MOST_FAULTS).map((fault) => say(`fault_${fault.kind}`, { ...fault, cells: listed(fault.cells), hole: hole && named(hole) }));
    if (faults.length > MOST_FAULTS) lines.push(say("more_faults", { more: faults.length - MOST_FAULTS }));
    if (!asked && !causes.length) lines.push(say(valid ? "unasked" : "unasked_cause"));
    if (recursion?.guessed) lines.push(say("guessed", { hole: named([recursion.row, recursion.col]) }));
    byId("faults").replaceChildren(...lines.map((textContent) => make("li", { textContent })));
    linkToLesson(causes);
    linkToViewer(verdict2);
    draw(verdict2, asked);
  }
  function check() {
    const read = readMatrix(output.value);
    const given = readInput(read.typed ?? input.value);
    input.setAttribute("aria-invalid", Boolean(given.refusal));
    byId("input-notice").textContent = given.refusal ? say(given.refusal, given) : read.typed ? say("typed", { input: read.typed.replace(/\s+/g, " ") }) : "";
    byId("result").hidden = !read.rows;
    if (read.rows) return report(verdict(read.rows, given.asked), given.asked);
    byId("outcome").dataset.outcome = read.refusal === "nothing" ? "empty" : "unreadable";
    byId("outcome").textContent = say(read.refusal, read);
  }
  function fill(run) {
    [input.value, output.value] = [run.input, run.output];
  }
  var own = { input: input.value, output: output.value };
  function changed() {
    if (!example.value) own = { input: input.value, output: output.value };
    example.options[0].textContent = say(example.value && own.output.trim() ? "example_own" : "example_none");
    check();
    stored(() => sessionStorage.setItem(KEY, JSON.stringify({ ...own, example: example.value })));
  }
  output.oninput = () => {
    if (example.value) input.value = "";
    example.value = "";
    changed();
  };
  input.oninput = changed;
  example.onchange = () => {
    fill(examples[example.value] ?? own);
    changed();
  };
  var kept = stored(() => JSON.parse(sessionStorage.getItem(KEY)));
  if (kept && !output.value) {
    own = { input: kept.input, output: kept.output };
    example.value = kept.example in examples ? kept.example : "";
    fill(examples[example.value] ?? own);
  }
  changed();
  Object.assign(Tromino, { readInput, readMatrix, verdict });
})();
