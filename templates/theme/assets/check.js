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

  // self-check/reading/lines.js
  var BLANK = "";
  var FIELD = /[^\s,;|]+/g;
  var LONGEST_HEADING = 100;
  var QUOTED_BLANK = "\u2423";
  var ESCAPE = String.fromCharCode(27);
  var DECORATION = new RegExp(`${ESCAPE}\\[[0-9;]*[A-Za-z]|np\\.\\w{1,10}\\(([^()]{1,30})\\)|\\*\\*(\\w)\\*\\*`, "g");
  var NAMED = /^([xr])( \d+ *\n[yc])(?= \d+ *$)/gim;
  var ARRAY = /(\[\s*(?:\[[^[\]]*\][\s,]*)+\]|\{\s*(?:\{[^{}:]*\}[\s,]*)+\}|[[(]\s*(?:\([^()]*\)[\s,]*)+[\])])/;
  var ARRAY_ROW = /[[{(]([^[\]{}()]*)[\]})]/g;
  var LINE = /^(\[[-+\d .,e]*(?:\n [-+\d .,e]+)+\n?\]|.*)/gm;
  var RULE = /^(?:[\s,;"]*|[-\s=_+|:~\u2500-\u257f]{3,}|\s*[*#`]{3,}\s*)$/;
  var HEADING = /^(?=[^:=]*[\p{L}_]|\s*\d+\s*:).*(?:[:=]|[a-z)>\u4e00-\u9fff][?>]|[A-Za-z-] (?=\[[^,[]*,))/u;
  var FRAMED = /^\s*([#*])(?=.*[\p{L}\p{N}_])(.*)\1\s*$/u;
  var WHOLE = /^(?:[-+]?\d{1,15}(?:[.,]0*)?|[-+]?\d(?:\.\d{0,20})?[eE][-+]?0?\d)$/;
  var LABEL = /^(?:-?\d+|[^=:]?|(?![mun]s|OK)[0-9A-Za-z*]{2}|([^=:])\1+)$/u;
  var NAMED_LABEL = /^(?:(?:[a-z#]|tile)[-_]?\d+|hole|none|null|nan)$/i;
  var LOOKALIKES = { "\u2212": "-", "\u2013": "-", "\u2018": "'", "\u2019": "'", "\u201C": '"', "\u201D": '"', "\u2502": "|", "\u2503": "|", "\u2551": "|", "\u3001": "," };
  var isDecimal = (text) => /^\d+$/.test(text);
  var countWords = (cells) => cells.filter((cell) => !LABEL.test(cell) && !NAMED_LABEL.test(cell)).length;
  var plain = (text) => text.replace(/\r\n?/g, "\n").replace(/\p{Cf}|\p{Variation_Selector}/gu, "").replace(/[^\xa1-\xff]+/g, (run) => run.normalize("NFKC")).replace(/[−–‘’“”│┃║、]/g, (sign) => LOOKALIKES[sign]);
  var separatorOf = (text, among = ",;	|") => [...among].reduce((best, each) => text.split(each).length > text.split(best).length ? each : best);
  function label(field) {
    const bare2 = field.trim();
    const value = WHOLE.test(bare2) ? Number(bare2.replace(",", ".")) : NaN;
    if (Number.isInteger(value)) return String(value);
    return bare2 === QUOTED_BLANK ? BLANK : bare2;
  }
  function lineOf(text) {
    const cells = (text.match(FIELD) ?? []).map(label);
    return { number: 0, text, cells, words: countWords(cells), heading: "", gap: 0, array: 0 };
  }
  function bare(text) {
    if (text.split("(").length === 2) text = text.replace(/(^|[\s,;|"])\((1(?:[.,]0+)?)\)/, "$1 -$2");
    if (text.includes(separatorOf(text, ";|	")) && !/,(?!0+\b)/.test(text)) text = text.replaceAll(",", ".");
    const framed = text.match(FRAMED);
    if (framed && !framed[2].includes(framed[1])) text = framed[2];
    return text.replace(/(['"])([^'"]{0,30})\1/g, (_, __, inside) => inside.trim() || QUOTED_BLANK).replace(/[[\]{}()]/g, " ");
  }
  function* pieces(output2) {
    const text = plain(output2).replace(DECORATION, "$1$2").replace(NAMED, "$1:$2:");
    let number = 1;
    for (const [index, part] of text.split(ARRAY).entries()) {
      const array = index % 2 ? index : 0;
      let done = 0;
      for (const { 1: piece, index: start } of part.matchAll(array ? ARRAY_ROW : LINE)) {
        number += part.slice(done, start).split("\n").length - 1;
        done = start;
        yield { number, array, piece: piece.includes("\n") ? piece.trim().replace(/\s+/g, " ") : piece };
      }
      number += part.slice(done).split("\n").length - 1;
    }
  }
  function linesOf(output2) {
    const lines = [];
    let gap = 0;
    for (const { number, array, piece } of pieces(output2)) {
      const prompt = piece.match(HEADING)?.[0] ?? "";
      const heading = prompt.slice(-LONGEST_HEADING).replace(/[\d\s]/g, "");
      const line = { ...lineOf(bare(piece.slice(prompt.length))), number, heading, gap, array };
      const isEmpty = RULE.test(piece) || !(line.cells.length || heading);
      if (!isEmpty) lines.push(line);
      gap = isEmpty ? gap + 1 : 0;
    }
    return lines;
  }

  // self-check/input.js
  var MAX_K = 6;
  function readInput(typed) {
    const numbers = plain(typed).split(/[\s,;]+/).filter(Boolean);
    if (!numbers.length) return { asked: null };
    const [k, row, col] = numbers.map(Number);
    if (numbers.length !== 3 || !numbers.every(isDecimal)) return { asked: null, refusal: "bad_input" };
    if (k > MAX_K) return { asked: null, refusal: "large_input", max: MAX_K };
    if (Math.max(row, col) >= 2 ** k) return { asked: null, refusal: "off_board", last: 2 ** k - 1 };
    return { asked: { side: 2 ** k, hole: [row, col] } };
  }
  function guessesAt(above, side) {
    const numbers = above.flatMap(({ cells }) => cells.every(isDecimal) ? cells.map(Number) : []);
    if (numbers.length !== 3) return [];
    const orders = [numbers, [numbers[2], numbers[0], numbers[1]]].filter(([size]) => size === side || 2 ** size === side);
    return orders.flatMap(([size, row, col]) => [0, 1].map((base) => ({ asked: { side, hole: [row - base, col - base] }, numbers, isSide: size === side, base }))).filter(({ asked }) => asked.hole.every((at) => at >= 0 && at < side));
  }

  // self-check/tables.js
  var tables = {
    sureMarks: ["-1", "X", "*", "", "#", "##"],
    holeMarks: ["-1", "X", "*", "", "#", "##", "x", "None", "null", "nan", "NaN", ".", "0"],
    unfilled: ["-1", "", "none", "null", "nan"],
    fillers: ["-1", "none", "null", "nan", "0", "x", ".", "_", "?", "*", "#", "-"],
    mostCauses: 3,
    misreadings: [{ "cause": "swapped", "swapped": true, "from_bottom": false, "shift": 0 }, { "cause": "from_one", "swapped": false, "from_bottom": false, "shift": -1 }, { "cause": "from_one", "swapped": false, "from_bottom": false, "shift": 1 }, { "cause": "swapped_from_one", "swapped": true, "from_bottom": false, "shift": -1 }, { "cause": "swapped_from_one", "swapped": true, "from_bottom": false, "shift": 1 }, { "cause": "bottom_left", "swapped": false, "from_bottom": true, "shift": 0 }, { "cause": "bottom_left", "swapped": true, "from_bottom": true, "shift": 0 }],
    slips: [{ "cause": "counter", "cases": [["late_number"], [], [], []] }, { "cause": "counter", "cases": [[], ["late_number"], [], []] }, { "cause": "counter", "cases": [[], [], ["late_number"], []] }, { "cause": "counter", "cases": [[], [], [], ["late_number"]] }, { "cause": "counter", "cases": [["late_number"], ["late_number"], ["late_number"], ["late_number"]] }, { "cause": "label", "cases": [["hole_as_first_tile"], ["hole_as_first_tile"], ["hole_as_first_tile"], ["hole_as_first_tile"]] }, { "cause": "base", "cases": [["stops_at_two"], ["stops_at_two"], ["stops_at_two"], ["stops_at_two"]] }, { "cause": "untouched", "cases": [["never_starts"], ["never_starts"], ["never_starts"], ["never_starts"]] }, { "cause": "size", "cases": [["half_the_board"], ["half_the_board"], ["half_the_board"], ["half_the_board"]] }, { "cause": "constant", "cases": [["never_counts"], ["never_counts"], ["never_counts"], ["never_counts"]] }, { "cause": "offset", "cases": [["no_top"], [], [], []] }, { "cause": "offset", "cases": [[], ["no_top"], [], []] }, { "cause": "offset", "cases": [[], [], ["no_top"], []] }, { "cause": "offset", "cases": [[], [], [], ["no_top"]] }, { "cause": "offset", "cases": [["no_top"], ["no_top"], ["no_top"], ["no_top"]] }, { "cause": "offset", "cases": [["no_left"], [], [], []] }, { "cause": "offset", "cases": [[], ["no_left"], [], []] }, { "cause": "offset", "cases": [[], [], ["no_left"], []] }, { "cause": "offset", "cases": [[], [], [], ["no_left"]] }, { "cause": "offset", "cases": [["no_left"], ["no_left"], ["no_left"], ["no_left"]] }, { "cause": "offset", "cases": [["no_left", "no_top"], [], [], []] }, { "cause": "offset", "cases": [[], ["no_left", "no_top"], [], []] }, { "cause": "offset", "cases": [[], [], ["no_left", "no_top"], []] }, { "cause": "offset", "cases": [[], [], [], ["no_left", "no_top"]] }, { "cause": "offset", "cases": [["no_left", "no_top"], ["no_left", "no_top"], ["no_left", "no_top"], ["no_left", "no_top"]] }, { "cause": "offset", "cases": [["left_for_top"], [], [], []] }, { "cause": "offset", "cases": [[], ["left_for_top"], [], []] }, { "cause": "offset", "cases": [[], [], ["left_for_top"], []] }, { "cause": "offset", "cases": [[], [], [], ["left_for_top"]] }, { "cause": "offset", "cases": [["left_for_top"], ["left_for_top"], ["left_for_top"], ["left_for_top"]] }, { "cause": "offset", "cases": [["top_for_left"], [], [], []] }, { "cause": "offset", "cases": [[], ["top_for_left"], [], []] }, { "cause": "offset", "cases": [[], [], ["top_for_left"], []] }, { "cause": "offset", "cases": [[], [], [], ["top_for_left"]] }, { "cause": "offset", "cases": [["top_for_left"], ["top_for_left"], ["top_for_left"], ["top_for_left"]] }, { "cause": "edge", "cases": [["row_edge"], [], [], []] }, { "cause": "edge", "cases": [[], ["row_edge"], [], []] }, { "cause": "edge", "cases": [[], [], ["row_edge"], []] }, { "cause": "edge", "cases": [[], [], [], ["row_edge"]] }, { "cause": "edge", "cases": [["row_edge"], ["row_edge"], ["row_edge"], ["row_edge"]] }, { "cause": "edge", "cases": [["col_edge"], [], [], []] }, { "cause": "edge", "cases": [[], ["col_edge"], [], []] }, { "cause": "edge", "cases": [[], [], ["col_edge"], []] }, { "cause": "edge", "cases": [[], [], [], ["col_edge"]] }, { "cause": "edge", "cases": [["col_edge"], ["col_edge"], ["col_edge"], ["col_edge"]] }, { "cause": "edge", "cases": [["col_edge", "row_edge"], [], [], []] }, { "cause": "edge", "cases": [[], ["col_edge", "row_edge"], [], []] }, { "cause": "edge", "cases": [[], [], ["col_edge", "row_edge"], []] }, { "cause": "edge", "cases": [[], [], [], ["col_edge", "row_edge"]] }, { "cause": "edge", "cases": [["col_edge", "row_edge"], ["col_edge", "row_edge"], ["col_edge", "row_edge"], ["col_edge", "row_edge"]] }, { "cause": "edge", "cases": [["col_edge", "row_edge"], ["row_edge"], ["col_edge"], []] }, { "cause": "edge", "cases": [[], ["col_edge"], ["row_edge"], ["col_edge", "row_edge"]] }, { "cause": "test", "cases": [["row_reversed"], [], [], []] }, { "cause": "test", "cases": [[], ["row_reversed"], [], []] }, { "cause": "test", "cases": [[], [], ["row_reversed"], []] }, { "cause": "test", "cases": [[], [], [], ["row_reversed"]] }, { "cause": "test", "cases": [["row_reversed"], ["row_reversed"], ["row_reversed"], ["row_reversed"]] }, { "cause": "test", "cases": [["col_reversed"], [], [], []] }, { "cause": "test", "cases": [[], ["col_reversed"], [], []] }, { "cause": "test", "cases": [[], [], ["col_reversed"], []] }, { "cause": "test", "cases": [[], [], [], ["col_reversed"]] }, { "cause": "test", "cases": [["col_reversed"], ["col_reversed"], ["col_reversed"], ["col_reversed"]] }, { "cause": "test", "cases": [["or_for_and"], [], [], []] }, { "cause": "test", "cases": [[], ["or_for_and"], [], []] }, { "cause": "test", "cases": [[], [], ["or_for_and"], []] }, { "cause": "test", "cases": [[], [], [], ["or_for_and"]] }, { "cause": "test", "cases": [["or_for_and"], ["or_for_and"], ["or_for_and"], ["or_for_and"]] }, { "cause": "test", "cases": [["row_for_col"], [], [], []] }, { "cause": "test", "cases": [[], ["row_for_col"], [], []] }, { "cause": "test", "cases": [[], [], ["row_for_col"], []] }, { "cause": "test", "cases": [[], [], [], ["row_for_col"]] }, { "cause": "test", "cases": [["row_for_col"], ["row_for_col"], ["row_for_col"], ["row_for_col"]] }, { "cause": "test", "cases": [["no_row_test"], [], [], []] }, { "cause": "test", "cases": [[], ["no_row_test"], [], []] }, { "cause": "test", "cases": [[], [], ["no_row_test"], []] }, { "cause": "test", "cases": [[], [], [], ["no_row_test"]] }, { "cause": "test", "cases": [["no_row_test"], ["no_row_test"], ["no_row_test"], ["no_row_test"]] }, { "cause": "test", "cases": [["no_col_test"], [], [], []] }, { "cause": "test", "cases": [[], ["no_col_test"], [], []] }, { "cause": "test", "cases": [[], [], ["no_col_test"], []] }, { "cause": "test", "cases": [[], [], [], ["no_col_test"]] }, { "cause": "test", "cases": [["no_col_test"], ["no_col_test"], ["no_col_test"], ["no_col_test"]] }, { "cause": "write", "cases": [["no_write"], [], [], []] }, { "cause": "write", "cases": [[], ["no_write"], [], []] }, { "cause": "write", "cases": [[], [], ["no_write"], []] }, { "cause": "write", "cases": [[], [], [], ["no_write"]] }, { "cause": "write", "cases": [["no_write"], ["no_write"], ["no_write"], ["no_write"]] }, { "cause": "call", "cases": [["no_call_with_hole"], [], [], []] }, { "cause": "call", "cases": [[], ["no_call_with_hole"], [], []] }, { "cause": "call", "cases": [[], [], ["no_call_with_hole"], []] }, { "cause": "call", "cases": [[], [], [], ["no_call_with_hole"]] }, { "cause": "call", "cases": [["no_call_with_hole"], ["no_call_with_hole"], ["no_call_with_hole"], ["no_call_with_hole"]] }, { "cause": "call", "cases": [["no_call_without"], [], [], []] }, { "cause": "call", "cases": [[], ["no_call_without"], [], []] }, { "cause": "call", "cases": [[], [], ["no_call_without"], []] }, { "cause": "call", "cases": [[], [], [], ["no_call_without"]] }, { "cause": "call", "cases": [["no_call_without"], ["no_call_without"], ["no_call_without"], ["no_call_without"]] }, { "cause": "call", "cases": [["no_call_with_hole", "no_call_without"], [], [], []] }, { "cause": "call", "cases": [[], ["no_call_with_hole", "no_call_without"], [], []] }, { "cause": "call", "cases": [[], [], ["no_call_with_hole", "no_call_without"], []] }, { "cause": "call", "cases": [[], [], [], ["no_call_with_hole", "no_call_without"]] }, { "cause": "call", "cases": [["no_call_with_hole", "no_call_without"], ["no_call_with_hole", "no_call_without"], ["no_call_with_hole", "no_call_without"], ["no_call_with_hole", "no_call_without"]] }, { "cause": "passed", "cases": [["passes_real_hole"], [], [], []] }, { "cause": "passed", "cases": [[], ["passes_real_hole"], [], []] }, { "cause": "passed", "cases": [[], [], ["passes_real_hole"], []] }, { "cause": "passed", "cases": [[], [], [], ["passes_real_hole"]] }, { "cause": "passed", "cases": [["passes_real_hole"], ["passes_real_hole"], ["passes_real_hole"], ["passes_real_hole"]] }, { "cause": "passed", "cases": [["passes_centre"], [], [], []] }, { "cause": "passed", "cases": [[], ["passes_centre"], [], []] }, { "cause": "passed", "cases": [[], [], ["passes_centre"], []] }, { "cause": "passed", "cases": [[], [], [], ["passes_centre"]] }, { "cause": "passed", "cases": [["passes_centre"], ["passes_centre"], ["passes_centre"], ["passes_centre"]] }, { "cause": "passed", "cases": [["passes_corner"], [], [], []] }, { "cause": "passed", "cases": [[], ["passes_corner"], [], []] }, { "cause": "passed", "cases": [[], [], ["passes_corner"], []] }, { "cause": "passed", "cases": [[], [], [], ["passes_corner"]] }, { "cause": "passed", "cases": [["passes_corner"], ["passes_corner"], ["passes_corner"], ["passes_corner"]] }]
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
  function isFirstTile(cells, side) {
    const middle = [Math.floor(side / 2) - 1, Math.floor(side / 2)];
    return cells.flat().every((at) => middle.includes(at));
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
    if (isFirstTile(zeros, side)) return false;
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
        const middleRow = half + (has("no_top") ? 0 : has("left_for_top") ? left : top) + (has("row_edge") ? 1 : 0);
        const middleCol = half + (has("no_left") ? 0 : has("top_for_left") ? top : left) + (has("col_edge") ? 1 : 0);
        const inRows = has("no_row_test") || Number(row >= middleRow) === down !== has("row_reversed");
        const inCols = has("no_col_test") || Number(col >= middleCol) === across !== has("col_reversed");
        const centre = [top + half - 1 + down, left + half - 1 + across];
        const corner = [top + down * half, left + across * half];
        const recurse = (itsHole) => call(corner[0], corner[1], half, itsHole);
        if (has("or_for_and") ? inRows || inCols : inRows && inCols) {
          if (!has("no_call_with_hole")) recurse(has("passes_centre") ? centre : hole);
        } else {
          if (!has("no_write")) board[centre[0]][centre[1]] = has("late_number") ? count : number;
          if (!has("no_call_without")) recurse(has("passes_real_hole") ? hole : has("passes_corner") ? corner : centre);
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
    const pieces2 = [];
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
        if (cells.length) pieces2.push({ label: label2, cells: cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]) });
      })
    );
    return pieces2;
  }
  function survey(rows, asked) {
    const places = placesOf(rows);
    const unfilled = unfilledLabels(places, rows.length);
    const isTile = ({ label: label2, cells }) => isL(cells) && !unfilled.has(label2);
    const pieces2 = piecesOf(rows);
    const others = pieces2.filter((piece) => !isTile(piece));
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
      tiles: pieces2.filter(isTile),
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
  var surveyOf = (rows, asked) => withMergedTiles(survey(rows, asked));
  var sharesMark = ({ hole, misfits }) => !hole && misfits.length === 1 && [1, 4].includes(misfits[0].cells.length);
  function causesOf(board, asked, isInDoubt) {
    const { rows, side, hole, misfits, places } = board;
    if (side < 2 || !Number.isInteger(Math.log2(side)) || asked && asked.side !== side) return [];
    const zeros = sharesMark(board) && misfits[0].label === "0" && places.get("0").length === 4 ? places.get("0") : [];
    const given = asked?.hole ?? hole ?? zeros.find((cell) => same(likelyCauses(rows, cell, null), "label"));
    return given ? likelyCauses(rows, given, misfits.length || isInDoubt ? null : hole) : [];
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
    const board = surveyOf(rows, asked);
    const recursion = recursionOn(board, asked);
    const asAsked = !asked || asked.side === board.side && same(asked.hole, board.hole);
    const valid = Boolean(board.hole) && !board.misfits.length && asAsked;
    const faults = valid ? [] : faultsOf(board, asked);
    const doubtful = valid ? doubtfulTiles(board, recursion) : [];
    const isInDoubt = doubtful.some(({ cells }) => !isFirstTile(cells, board.side));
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
      causes: valid && !isInDoubt || board.hidesTiles ? [] : causesOf(board, asked, isInDoubt),
      missing,
      misnumbered,
      doubtful
    };
  };

  // self-check/reading/cuts.js
  var PLAIN = {};
  var [WIDEST_CELL, LONGEST_ROW, MOST_WORDS] = [12, 32768, 3];
  var NO_ROW = /^(?:\d ?|\d+\.\d+ *|[A-WYZ][a-z]{3,})$/;
  var PROSE = /^[A-Za-z]{5,} \d/;
  var LAST_LABEL = /-?\d{1,15}(?:\.0*)?$|.$/u;
  var gcd = (a, b) => b ? gcd(b, a % b) : a;
  var fieldsOf = (text) => [...text.matchAll(FIELD)].map(({ 0: field, index }) => ({ field, start: index, end: index + field.length }));
  function cutsOf({ text, cells, words }) {
    if (!cells.length || words > MOST_WORDS || text.length > LONGEST_ROW || PROSE.test(text)) return [PLAIN];
    const separator = separatorOf(text);
    if (text.includes(separator)) return [PLAIN, { separator }];
    const fields = fieldsOf(text);
    const longest = Math.max(...fields.map(({ field }) => field.length));
    const cuts = [PLAIN, { separator: " " }];
    for (const edges of [fields.map(({ start }) => start), fields.map(({ end }) => end)]) {
      const step = edges.reduce((common, edge) => gcd(common, edge - edges[0]), 0);
      for (let width = 1; width <= Math.min(text.length, WIDEST_CELL); width++) {
        const widestLabel = 1 + String((Math.floor(text.length / width) + 1) ** 2).length;
        if (step % width === 0 && Math.min(width, longest) <= widestLabel) cuts.push({ width, offset: edges[0] % width });
      }
    }
    return cuts;
  }
  function columns(text, width) {
    const fields = (text.match(new RegExp(`.{1,${width}}`, "gsu")) ?? []).map((field) => field.padEnd(width));
    const labels = fields.filter((field) => field.trim());
    const isAligned = [0, -1].some((edge) => labels.every((field) => field.at(edge) !== " "));
    const splitsLetters = width > 1 && fields.some((field) => /^\p{L}+$/u.test(field));
    const splitsNumbers = fields.includes("0 ") && labels.some((field) => field[0] === "0" && field.trim() !== "0");
    return isAligned && !splitsLetters && !splitsNumbers ? fields : [];
  }
  function rowOf({ text, cells, words }, cut) {
    if (cut === PLAIN) return words <= Number(cells.length > 3) ? { cells, start: 0, end: cells.length } : null;
    if (text.length > LONGEST_ROW || NO_ROW.test(text)) return null;
    const { separator, width = 1, offset = 0 } = cut;
    const fields = separator === " " ? text.match(/\S+|^ | {2,}/g) ?? [] : separator ? text.split(separator) : columns(" ".repeat((width - offset) % width) + text, width);
    const [start, end] = [fields.findIndex((field) => field.trim()), fields.findLastIndex((field) => field.trim()) + 1];
    const labels = fields.slice(start, end).map(label);
    return !end || countWords(labels) || labels.some((each) => /^[,;|]$/.test(each)) ? null : { cells: labels, start, end };
  }
  function afterPrompt(line, length) {
    const text = line.text.slice(-LONGEST_ROW);
    const starts = [line.words || line.heading ? text.length - length : 0, Number(text.startsWith(" ")), 0];
    const fields = fieldsOf(text);
    const word = fields.findLastIndex(({ field }) => countWords([label(field)]));
    for (const { field, start, end } of word >= 0 ? fields.slice(word, word + 4) : fields.slice(0, line.heading ? 0 : 1)) {
      starts.push(start, end - (field.slice(-40).match(LAST_LABEL)?.[0] ?? field).length, end);
    }
    const isStart = (at) => at >= 0 && at < text.length && !/[-\d][ \t,;|]*$/.test(text.slice(0, at).slice(-40));
    return [...new Set(starts)].filter(isStart).map((at) => lineOf(text.slice(at)));
  }

  // self-check/reading/tables.js
  var TYPED = /^\d{1,4}[ \t]\d{1,4} ?$/;
  var MOST_STACKED = 16;
  var UNPADDED = /^[^\s|]+[ \t][^\s|]+\s*$/;
  var countTrue = (tests) => tests.filter(Boolean).length;
  var countOf = (cells, label2) => countTrue(cells.map((cell) => cell === label2));
  var tiledCells = (row, below) => row.map((cell, col) => tables.holeMarks.includes(cell) || [row[col - 1], row[col + 1], below[col]].includes(cell));
  function counts(cells) {
    const found = cells.map((cell) => cell.toLowerCase().replace(/^[rc](?=\d)/, ""));
    const orders = [found.map((_, at) => at), found.map((_, at) => at + 1), "abcdefghijklmnop".slice(0, cells.length).split("")].map(String);
    return cells.length > 1 && (orders.includes(String(found)) || cells.length > 2 && orders.includes(String(found.toReversed())));
  }
  function isEdge(cells) {
    const isRule = /^[#*+-]$/.test(cells[0]) && new Set(cells).size === 1;
    return cells.length > 2 && (isRule || counts(cells.slice(cells.length % 2)));
  }
  function mayJoin(line, below) {
    const pair = [line, below];
    const isTyped = pair.every(({ cells }) => cells.length === 2) && pair.some(({ text }) => TYPED.test(text));
    if (isTyped && !line.heading && !pair.every(({ text }) => UNPADDED.test(text))) return false;
    return line.array === below.array && line.heading.endsWith(below.heading);
  }
  function follows(lines, at) {
    const [above, line] = [lines[at - 1], lines[at]];
    return at < lines.length && line.gap <= above.gap && line.heading === above.heading && mayJoin(above, line);
  }
  function isMidTable(lines, stop) {
    if (!follows(lines, stop) || lines[stop].text.includes(",") !== lines[stop - 1].text.includes(",")) return false;
    const [own2, { cells, text }] = [lines[stop - 1].cells, lines[stop]];
    const isAlike = own2.length === cells.length && own2.length > 3 || own2.length === 1 && own2[0].length === text.length;
    return isAlike && isDecimal(cells.join("")) && !isEdge(cells);
  }
  function isFurtherRow(cells, line, above, cut) {
    const letters = (row) => countTrue(row.map((cell) => /^\p{L}+$/u.test(cell)));
    if (isEdge(cells) || letters(cells) > letters(above) + 1) return false;
    return !line.words || cut !== PLAIN && cells.some((cell, col) => cell === cells[col + 1]);
  }
  function columnsOf(lines, stop, cut) {
    const { text, heading } = lines[stop - 1];
    const last = rowOf(lines[stop - 1], cut);
    if (!last || cut === PLAIN || stop < 2) return last ?? { start: 0, end: 0 };
    const above = lines[stop - 2].heading === heading && rowOf(lines[stop - 2], cut);
    if (above) return { start: Math.min(last.start, above.start), end: Math.max(last.end, above.end) };
    const [before, ...rest] = text.split(last.cells[0] || " ");
    const start = last.start - Number(last.cells.length === 1 && before.length >= rest.join(last.cells[0] || " ").length);
    return { start, end: start + Math.max(2, last.cells.length) };
  }
  function cellsIn(line, cut, { start, end }) {
    const row = rowOf(line, cut);
    if (!row || row.start < start || row.end > end) return null;
    if (cut === PLAIN) return row.end === end ? row.cells : null;
    const cells = [...Array(row.start - start).fill(BLANK), ...row.cells, ...Array(end - row.end).fill(BLANK)];
    return countOf(cells, BLANK) <= (line.words || cells.length < 8 ? 1 : 2) ? cells : null;
  }
  function firstRow(whole, [line, next], below, cut, columns2) {
    if (whole && /^(?:\d+|[A-Za-z]{3,}|.?)$/u.test(whole[0])) return whole;
    const tails = afterPrompt(line, next.text.length).map((tail) => cellsIn(tail, cut, columns2));
    const isPrompts = (row) => row[0] === "hole" || below.length > 2 && /^[a-z]$/.test(row[0]) && !tiledCells(row, below)[0];
    const fit = (row) => row && !isPrompts(row) ? countTrue(tiledCells(row, below)) : -1;
    return [whole, ...tails].reduce((best, row) => fit(row) > fit(best) ? row : best, null);
  }
  function tableAbove(lines, stop, cut) {
    const [last, columns2] = [lines[stop - 1], columnsOf(lines, stop, cut)];
    const own2 = columns2.end - columns2.start > 1 && cellsIn(last, cut, columns2);
    if (!own2 || own2.length > 3 && isEdge(own2)) return null;
    const below = follows(lines, stop) && cellsIn(lines[stop], cut, columns2);
    if (below && isFurtherRow(below, lines[stop], own2, cut)) return null;
    const side = 2 ** Math.floor(Math.log2(own2.length));
    let [rows, prompted, aboveRule] = [[own2], false, 0];
    const highest = cut.width ? Math.max(0, stop - MOST_STACKED * side) : 0;
    for (let at = stop - 2; at >= highest && !prompted && mayJoin(lines[at], last); at--) {
      const isRuled = lines[at + 1].gap > last.gap;
      if (isRuled && rows.length >= side) break;
      const whole = lines[at].heading === last.heading ? cellsIn(lines[at], cut, columns2) : null;
      const mayBeFirst = (rows.length + 1) % side === 0 || !whole && rows.length < side;
      const cells = mayBeFirst ? firstRow(whole, lines.slice(at, at + 2), rows[rows.length - 1], cut, columns2) : whole;
      if (!cells || rows.length >= side && isEdge(cells)) break;
      prompted = cells !== whole;
      if (isRuled || aboveRule) aboveRule++;
      rows.push(cells);
    }
    if (aboveRule && rows.length % side) [rows, prompted] = [rows.slice(0, -aboveRule), false];
    const firsts = rows.reverse().map((row) => row[0]);
    const isNumbered = own2.length > side && (counts(firsts.slice(0, side)) || counts(firsts.slice(-side)));
    return { rows: rows.map((row) => row.slice(Number(isNumbered))), top: stop - rows.length, cut, prompted };
  }

  // self-check/reading/squares.js
  var [LONG_TRACE, MOST_TRIES] = [4, 4];
  var isPowerOfTwo = (side) => side > 1 && Number.isInteger(Math.log2(side));
  var linesIn = ({ start, rows }, lines) => lines.slice(start, start + rows.length);
  var isPrompted = (square, table) => table.prompted && square.start === table.top;
  function isClumped(rows) {
    const across = rows.flatMap((row) => row.map((cell, col) => cell === row[col + 1]));
    const down = rows.flatMap((row, at) => row.map((cell, col) => cell === rows[at + 1]?.[col]));
    return [across, down].every((pairs) => 8 * countTrue(pairs) >= pairs.length);
  }
  function startsABoard(rows) {
    const [first, second] = rows;
    const [height, width] = [rows.length, first.length];
    if (width < 3 || countWords(rows.slice(0, 2).flat()) > 1) return false;
    if (height === 1) {
      const pairs = countTrue(first.map((cell, col) => cell === first[col + 1] && cell !== "0" && /^[\p{L}\p{N}]+$/u.test(cell)));
      return width >= 8 && isPowerOfTwo(width) && width <= 4 * pairs && 2 * pairs <= width;
    }
    if (height > 2 && isPowerOfTwo(height) && Math.abs(width - height) === 1) return isClumped(rows);
    const hasBox = first.some((cell, col) => [first[col + 1], second[col], second[col + 1]].every((other) => other === cell));
    return isPowerOfTwo(width) && 2 * countTrue(tiledCells(first, second)) > width && !hasBox;
  }
  function hasGuess(square, table, lines) {
    const [{ rows }, own2] = [square, linesIn(square, lines)];
    const isShort = rows.some((row, at) => row.at(-1) === BLANK && /[\p{L}\p{N}]$/u.test(own2[at].text));
    return isShort || (own2[0].words > 0 || isPrompted(square, table)) && !tiledCells(rows[0], rows[1])[0];
  }
  function mayBeTrace({ rows }) {
    const cells = rows.flat();
    return rows.length < 8 && cells.every(isDecimal) && new Set(cells).size > 2;
  }
  function mayBeFaulty(square, table) {
    const height = table.rows.length;
    if (height % square.side || height >= LONG_TRACE * square.side && mayBeTrace(square)) return false;
    return table.cut === PLAIN && height === square.side && isPowerOfTwo(height) || isClumped(square.rows);
  }
  function isSurelyFaulty(square, table, lines) {
    const cells = square.rows.flat();
    if (table.rows.length > square.side && mayBeTrace(square)) return false;
    const isClear = !table.cut.width || countOf(cells, BLANK) < 2;
    const isText = table.cut === PLAIN || !/\p{C}/u.test(cells.join(""));
    return isClear && isText && !hasGuess(square, table, lines);
  }
  function mayBe2x2(square, table, lines, side) {
    const cells = square.rows.flat();
    const isNumbers = isDecimal(cells.join(""));
    if (isPrompted(square, table) && square.rows[0].includes(BLANK)) {
      const [first, second] = linesIn(square, lines);
      const isSpoilt = countOf(cells, BLANK) === 1 && new Set(cells).size < 4 && Boolean(first.words || first.heading);
      return (square.isValid || isSpoilt) && !TYPED.test(second.text);
    }
    if (side !== 2 && isNumbers && table.rows.length > 4) return false;
    if (square.isValid || !(isPrompted(square, table) || side !== 2 && table.cut !== PLAIN)) return true;
    return new Set(cells).size < 4 && !(isNumbers && table.cut.width);
  }
  function isSure2x2(square, table, lines, side) {
    const [cells, height] = [square.rows.flat(), table.rows.length];
    const isNumbers = isDecimal(cells.join(""));
    const isMarked = square.isValid && (cells.includes(BLANK) || !isNumbers);
    const isWhole = height === 2 || height === 3 && TYPED.test(lines[table.top].text);
    if (hasGuess(square, table, lines) || !(isWhole || isMarked && height % 2 === 0)) return false;
    const isPlain2 = table.cut === PLAIN && !isPrompted(square, table);
    const isExpected = side === 2 || isPlain2 && lines.length === 2;
    const isTyped = linesIn(square, lines).some(({ text }) => TYPED.test(text));
    const mayBeInput = isTyped || new Set(cells).size === 4 || isNumbers && isPrompted(square, table);
    if (!square.isValid) return (table.cut.width ?? 3) > 2 && (isExpected || !mayBeInput);
    if (!cells.some((cell) => tables.holeMarks.includes(cell))) return isPrompted(square, table) ? isMarked && lines[table.top].heading !== "" : isExpected || isMarked;
    return isExpected || isMarked || isPlain2;
  }
  function* squaresIn(table, lines, asked) {
    const [side, height, top] = [table.rows[0].length, table.rows.length, table.top];
    const isOne = height === side && (isPowerOfTwo(side) || table.cut === PLAIN);
    const leftOver = isOne || isPowerOfTwo(side) && !lines[top].array ? height % side : height;
    for (let at = height - side; at >= leftOver; at -= side) {
      const rows = table.rows.slice(at, at + side);
      if (String(rows) === String(table.rows.slice(at + side, at + 2 * side)) || countWords(rows.flat()) > 1) continue;
      const survey2 = surveyOf(rows, asked);
      const square = { rows, side, start: top + at, survey: survey2, isValid: Boolean(survey2.hole) && !survey2.misfits.length, isSure: false };
      if (side === 2 && mayBe2x2(square, table, lines, asked?.side)) {
        const mayBeMisread = isPrompted(square, table) && rows.flat().includes(BLANK);
        const isRight = square.isValid && (!asked || String(survey2.hole) === String(asked.hole));
        yield { ...square, isSure: (isRight || !mayBeMisread) && isSure2x2(square, table, lines, asked?.side) };
      }
      if (side > 2 && (square.isValid || mayBeFaulty(square, table))) yield { ...square, isSure: square.isValid || isSurelyFaulty(square, table, lines) };
    }
    if (leftOver && [table.rows, table.rows.slice(-leftOver)].some(startsABoard)) {
      yield { rows: table.rows.slice(0, leftOver), side, start: top, survey: null, isValid: false, isSure: false };
    }
  }
  function isBetter(one, other) {
    const [its, theirs] = [one, other].map(({ side, isValid, isSure, survey: survey2 }) => [side > 2 && isValid, side > 2 && isSure, isValid, isSure, side, survey2?.tiles.length ?? 0]);
    const first = its.findIndex((merit, at) => merit !== theirs[at]);
    return first >= 0 && its[first] > theirs[first];
  }
  function isPlain({ rows, cut, prompted }) {
    const side = rows[0].length;
    const longest = Math.max(String(side ** 2).length, "-1".length);
    return cut === PLAIN && rows.flat().every((cell) => cell.length <= longest) && side <= rows.length - Number(prompted);
  }
  function endingAt(lines, stop, asked) {
    let best = [];
    let top = stop;
    for (const cut of cutsOf(lines[stop - 1])) {
      const table = tableAbove(lines, stop, cut);
      if (!table) continue;
      top = Math.min(top, table.top);
      const squares = [...squaresIn(table, lines, asked)];
      if (squares.length && (!best.length || isBetter(squares[0], best[0]))) best = squares;
      if (isPlain(table) || squares.some(({ isValid, side }) => isValid && side > 2)) break;
    }
    return { squares: best, top };
  }
  function squaresOf(lines, asked) {
    const hasEvenGaps = (square) => new Set(linesIn(square, lines).slice(1).map(({ gap }) => gap)).size === 1;
    const found = [];
    const tries = lines.map(() => 0);
    for (let stop = lines.length; stop > 0; stop--) {
      if (tries[stop - 1] >= MOST_TRIES || isMidTable(lines, stop)) continue;
      const { squares, top } = endingAt(lines, stop, asked);
      for (let at = top; at < stop; at++) tries[at]++;
      const below = found.at(-1);
      if (squares.length && below && below.start < stop) {
        if (!isBetter(squares[0], below)) continue;
        found.pop();
      }
      found.push(...squares);
      const settled = squares.findLast((square) => square.isSure && (square.isValid || hasEvenGaps(square)));
      if (settled) stop = settled.start + 1;
    }
    return found.reverse();
  }
  function speltSquare(lines, { side, hole: [row, col] }) {
    if (side < 4 || side > lines.length) return null;
    const rows = Array.from({ length: side }, () => Array(side).fill("-1"));
    for (const tile of tiles({ k: Math.log2(side), row, col })) for (const [r, c] of cellsOf(tile)) rows[r][c] = String(tile.number);
    const anyMark = `(?:${tables.holeMarks.filter(Boolean).join("|").replace(/[*.]/g, "\\$&")})`;
    const spelt = rows.map((labels) => labels.join(" *").replace("-1", anyMark));
    const further = `\\n(?: *${spelt.at(-1)}|[ \\d]{${side},}$)`;
    const pattern = new RegExp(`(?<![-\\d])(?<!\\d )${spelt.join(" *\\n *")} *$(?!${further})`, "m");
    const found = lines.map(({ heading, text }) => heading + text).join("\n").match(pattern);
    return found && found[0].trim().split(/\s+/).length < side ** 2 ? rows : null;
  }

  // self-check/reading/strays.js
  function* readings(line, below) {
    for (const top of line.words ? [line, ...afterPrompt(line, 0)] : [line]) {
      for (const cut of cutsOf(below)) {
        const [first, second] = [rowOf(top, cut), rowOf(below, cut)];
        if (!first || !second) continue;
        const left = Math.min(first.start, second.start);
        yield [first, second].map(({ start, cells }) => [...Array(start - left).fill(BLANK), ...cells]);
      }
    }
  }
  function isTiled([row, below]) {
    const covered = /* @__PURE__ */ new Set();
    for (let col = 0; col < Math.min(row.length, below.length) - 1; col++) {
      const [pair, near] = [row.slice(col, col + 2), row.slice(Math.max(0, col - 1), col + 3)];
      const box = [...pair, ...below.slice(col, col + 2)];
      for (const at of [col, col + 1]) if (countOf(box, row[at]) === 3 && countOf(near, row[at]) === countOf(pair, row[at])) covered.add(at);
    }
    return ![6, 7].includes(row.length) && covered.size >= Math.max(3, row.length - 2 - Number(row.length > 8));
  }
  function straysAmong(squares, lines) {
    const taken = new Set(squares.flatMap(({ start, rows }) => rows.map((_, at) => start + at)));
    const tops = new Set(squares.map(({ rows }) => String(rows.slice(0, 2))));
    return lines.slice(0, -1).flatMap((line, at) => {
      const above = lines[at - 1];
      const isTop = !at || taken.has(at - 1) || above.cells.length - above.words !== line.cells.length;
      const rows = isTop && !taken.has(at) && !taken.has(at + 1) && [...readings(line, lines[at + 1])].find(isTiled);
      return rows && !tops.has(String(rows)) ? [{ rows, start: at, isSure: false }] : [];
    });
  }

  // self-check/reading/answers.js
  var isFiller2 = (label2) => tables.fillers.includes(label2.toLowerCase());
  function ofLikelySize(squares, asked) {
    if (asked && squares.some(({ side }) => side === asked.side)) return squares.filter(({ side, survey: survey2 }) => Math.abs(side - asked.side) <= (survey2 ? 0 : 1));
    const likely = squares.filter(({ side, isValid, survey: survey2 }) => isPowerOfTwo(side) || isValid || !survey2);
    return likely.length ? likely : squares;
  }
  function isUnfinished(square, board) {
    const cells = square.rows.flat();
    const hasFiller = [...new Set(cells)].some((label2) => isFiller2(label2) && countOf(cells, label2) > 2);
    return hasFiller && (square.side === board.side || !board.survey);
  }
  function isState(square, board) {
    if (!square.survey || !board.survey || square.side !== board.side) return false;
    const changed2 = new Set(square.rows.flatMap((labels, row) => labels.filter((label2, col) => label2 !== board.rows[row][col])));
    return changed2.size < 2 && [...changed2].every(isFiller2);
  }
  function finalsOf(squares) {
    const finals = squares.slice(-1);
    for (const square of squares.slice(0, -1).reverse()) {
      const [board] = finals;
      const isInput = !square.isSure && String(square.rows[0]) === `${board.side},${board.side}`;
      if (isInput || isState(square, board)) continue;
      if (board.isValid || !isUnfinished(square, board)) finals.unshift(square);
      else if (square.isValid) finals[0] = { ...board, isSure: false };
    }
    return finals;
  }
  function answersIn(lines, asked) {
    const [{ cells = [] } = {}] = lines;
    const isOneCell = lines.length === 1 && cells.length === 1 && tables.holeMarks.includes(cells[0]);
    if (isOneCell && asked) return [{ rows: [cells], start: 0, isSure: true }];
    const likely = ofLikelySize(squaresOf(lines, asked), asked);
    const squares = finalsOf(likely);
    if (!asked) {
      const wouldPass = squares.length && squares.every(({ isSure, isValid }) => isSure && isValid);
      return wouldPass ? [...squares, ...straysAmong(likely, lines)].sort((a, b) => a.start - b.start) : squares;
    }
    const right = squares.filter(({ isSure, isValid, side, survey: survey2 }) => isSure && isValid && side === asked.side && String(survey2?.hole) === String(asked.hole));
    if (right.length) return [right.findLast(({ rows: rows2 }) => rows2.flat().includes("1")) ?? right[right.length - 1]];
    const rows = speltSquare(lines, asked);
    return rows ? [{ rows, start: 0, isSure: true }] : squares.slice(-1);
  }

  // self-check/finding.js
  var MAX_CHARACTERS = 2e5;
  var TOO_LARGE = { refusal: "too_large", max: 2 ** MAX_K };
  function whyNoBoard(lines, doubt = []) {
    if (lines.some(({ cells }) => cells.length > 2 && cells.includes("..."))) return { refusal: "dots" };
    if (doubt.length) return { refusal: "doubt", first: doubt[0].number, last: doubt.at(-1)?.number };
    return { refusal: lines.length ? "no_board" : "nothing" };
  }
  function guessFor(above, rows) {
    const { hole, misfits } = surveyOf(rows, null);
    const guesses = guessesAt(above, rows.length);
    return guesses.find(({ asked }) => String(asked.hole) === String(hole)) ?? (hole && misfits.length ? void 0 : guesses[0]);
  }
  function findingIn(output2, asked) {
    if (output2.length > MAX_CHARACTERS) return TOO_LARGE;
    const lines = linesOf(output2);
    if (lines.filter(({ cells }) => cells.length > TOO_LARGE.max + 1).length > TOO_LARGE.max) return TOO_LARGE;
    const answers = answersIn(lines, asked);
    if (!answers.length) return whyNoBoard(lines);
    const ranks = answers.map(({ rows: rows2, isSure: isSure2 }) => {
      const { hole, misfits, hidesTiles } = isSure2 ? surveyOf(rows2, asked) : { hidesTiles: true };
      return hidesTiles ? 1 : hole && !misfits.length ? 0 : 2;
    });
    const worst = ranks.lastIndexOf(ranks.reduce((a, b) => a > b ? a : b));
    const { rows, start, isSure } = answers[worst];
    if (!isSure) return whyNoBoard(lines, lines.slice(start, start + rows.length));
    if (rows.length > TOO_LARGE.max) return TOO_LARGE;
    const before = answers[worst - 1];
    const guess = asked ? void 0 : guessFor(lines.slice(before ? before.start + before.rows.length : 0, start), rows);
    const verdict2 = verdict(rows, asked ?? guess?.asked ?? null);
    return { verdict: verdict2, guess, count: answers.filter((each) => each.isSure).length, line: lines[start].number };
  }

  // self-check/check.js
  var examples = JSON.parse(byId("examples").dataset.examples);
  var [output, input, example] = ["output", "input", "example"].map(byId);
  var lineByLine = byId("line-by-line");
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
  function draw({ rows, side, tiles: tiles2, hole, faults, valid, doubtful }, asked) {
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
    for (const tile of valid ? tiles2 : []) mark(doubtful.includes(tile) ? "doubtful" : `turn${turnOf(tile.cells)}`, tile.cells);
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
    board.setAttribute("aria-label", say(doubtful.length ? "printed_doubts" : valid ? "printed" : "printed_faults", { side }));
  }
  var sentence = (cause) => say("sentence", { text: say("possibility", { cause: say(`slip_${cause}`) }).replace(/^./, (first) => first.toUpperCase()) });
  function linkToLesson(causes) {
    const bug = causes.length === 1 && (COUSINS[causes[0]] ?? causes[0]);
    const [hash, phrase] = bug in examples ? [`bug-${bug}`, "see_lesson"] : ["code", "see_programs"];
    tell("slip", causes.map(sentence).join("\n"));
    Object.assign(byId("slip").lastElementChild, { hash, textContent: say(phrase) });
  }
  function linkToViewer({ recursion, missing, misnumbered }) {
    lineByLine.hidden = !recursion?.k;
    if (!recursion?.k) return tell("departure", "");
    const { k, row, col } = recursion;
    const tile = missing ?? misnumbered;
    const fields = tile && { ...tile, cells: listed(tile.cells) };
    const text = missing ? say("missing", fields) : say(tile ? "misnumbered" : "agrees", fields);
    tell("departure", recursion.guessed ? say("guessed", { hole: named([row, col]), text }) : text);
    const link = byId("departure").lastElementChild;
    link.textContent = tile ? say("see_step", tile) : say("see_board");
    link.search = search({ k, row, col, style: "numbered", step: tile?.number ?? null });
    lineByLine.search = search({ k, row, col, by: "line", line: 0 });
    lineByLine.hash = "player";
  }
  function outcomeOf({ valid, recursive, textbook, hidesTiles, doubtful, faults }, guess) {
    if (hidesTiles) return "hidden_tiles";
    if (guess && String(faults.map(({ kind }) => kind)) === "moved") return "other_hole";
    if (!valid) return "wrong";
    if (doubtful.length) return "doubtful";
    if (!recursive) return "valid";
    return textbook ? "textbook" : "recursive";
  }
  function announce(outcome, text) {
    byId("outcome").dataset.outcome = outcome;
    byId("outcome").textContent = text;
  }
  function report({ verdict: verdict2, guess, count, line }, asked) {
    const { faults, causes, side, hole, doubtful, valid } = verdict2;
    const outcome = outcomeOf(verdict2, guess);
    const text = say(outcome, { side, hole: hole && named(hole), label: doubtful[0]?.label, cells: listed(doubtful.flatMap(({ cells }) => cells)) });
    announce(outcome, valid && !asked ? say("unchecked", { text: outcome === "doubtful" ? text : say(`unasked_${outcome}`, { side, hole: named(hole) }) }) : text);
    if (outcome === "hidden_tiles") return void (byId("result").hidden = true);
    const shown = outcome === "wrong" ? faults : [];
    const lines = shown.slice(0, MOST_FAULTS).map((fault) => say(`fault_${fault.kind}`, { ...fault, cells: listed(fault.cells), hole: hole && named(hole) }));
    if (shown.length > MOST_FAULTS) lines.push(say("more_faults", { more: shown.length - MOST_FAULTS }));
    if (count > 1) lines.unshift(say("several_boards", { count, line }));
    if (!asked && !causes.length) lines.push(say(valid ? "unasked" : "unasked_cause"));
    byId("faults").replaceChildren(...lines.map((textContent) => make("li", { textContent })));
    linkToLesson(causes);
    linkToViewer(outcome === "other_hole" ? {} : verdict2);
    draw({ ...verdict2, faults: shown }, asked);
  }
  function understood({ asked, numbers, isSide, base }) {
    const size = say(isSide ? "as_side" : "as_k", { side: asked.side, k: Math.log2(asked.side) });
    const [row, col] = asked.hole.map((at) => at + base);
    return say(`understood_from_${base}`, { numbers: numbers.join(" "), size, row, col, hole: named(asked.hole) });
  }
  function check() {
    const given = readInput(input.value);
    const found = findingIn(output.value, given.asked);
    input.setAttribute("aria-invalid", Boolean(given.refusal));
    byId("input-notice").textContent = [given.refusal && say(given.refusal, given), found.guess && understood(found.guess)].filter(Boolean).join(" ");
    byId("result").hidden = !found.verdict;
    if (found.verdict) report(found, given.asked ?? found.guess?.asked);
    else announce(found.refusal === "nothing" ? "empty" : "unreadable", say(found.refusal, found));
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
    const lost = examples[example.value]?.output.split("\n").filter((line) => !output.value.includes(line));
    if (lost?.length > 1) input.value = own.input;
    example.value = "";
    changed();
  };
  input.oninput = () => {
    own.input = input.value;
    changed();
  };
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
  Object.assign(Tromino, { readInput, findingIn });
})();
