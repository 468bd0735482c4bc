// The page "Check my program": the verdict in words, and the board with its faults in red.
import { byId, make, say, search, stored } from "../core.js";
import { findingIn } from "./finding.js";
import { readInput } from "./input.js";

const examples = JSON.parse(byId("examples").dataset.examples);
const [output, input, example] = ["output", "input", "example"].map(byId);
const lineByLine = byId("line-by-line");
const KEY = "tromino-check";
const [MOST_FAULTS, MOST_CELLS, LARGEST_LABELLED] = [5, 4, 16];
// The lesson has a section on each bug among the examples. These slips are explained under another's name.
const COUSINS = { call: "base", swapped_from_one: "swapped" };

const named = ([row, col]) => `(${row},\u00a0${col})`;

function listed(cells) {
  const first = cells.slice(0, MOST_CELLS).map(named).join(say("comma"));
  return cells.length > MOST_CELLS ? say("more_cells", { first, more: cells.length - MOST_CELLS }) : first;
}

function tell(id, text) {
  byId(id).hidden = !text;
  byId(id).firstElementChild.textContent = text || "";
}

// An L's rows sum to 1 or 2 modulo 3, by which of them has two cells. So do its columns.
function turnOf(cells) {
  const [down, across] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) % 3);
  return 2 * (down - 1) + (across - 1);
}

function draw({ rows, side, tiles, hole, faults, valid, doubtful }, asked) {
  const labelled = side <= LARGEST_LABELLED;
  const cells = rows.map((labels, row) =>
    labels.map((label, col) => {
      const cell = make("span", { textContent: labelled ? label : "", title: `${named([row, col])}: ${label}` });
      cell.classList.toggle("top", rows[row - 1]?.[col] !== label);
      cell.classList.toggle("left", rows[row][col - 1] !== label);
      cell.classList.toggle("bend", !cell.className && rows[row - 1][col - 1] !== label);
      return cell;
    }),
  );
  const mark = (name, marked) => marked.forEach(([row, col]) => cells[row][col].classList.add(name));
  for (const tile of valid ? tiles : []) mark(doubtful.includes(tile) ? "doubtful" : `turn${turnOf(tile.cells)}`, tile.cells);
  for (const fault of faults) mark("faulty", fault.cells);
  if (hole) mark("hole", [hole]);
  if (asked?.side === side && String(asked.hole) !== String(hole)) mark("asked", [asked.hole]);

  const every = Math.ceil(side / LARGEST_LABELLED);
  const indices = () => rows.map((_, at) => make("span", { textContent: at % every ? "" : at }));
  const board = byId("printed");
  board.style.setProperty("--side", side);
  board.style.setProperty("--characters", Math.max(2, ...rows.flat().map((label) => label.length)));
  board.querySelector(".across").replaceChildren(...indices());
  board.querySelector(".down").replaceChildren(...indices());
  board.querySelector(".cells").replaceChildren(...cells.flat());
  board.setAttribute("aria-label", say(doubtful.length ? "printed_doubts" : valid ? "printed" : "printed_faults", { side }));
}

// The command prints the same phrases, as parts of a line.
const sentence = (cause) => say("sentence", { text: say("possibility", { cause: say(`slip_${cause}`) }).replace(/^./, (first) => first.toUpperCase()) });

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
  lineByLine.hash = "player"; // On a phone, the code is otherwise below the screen.
}

function outcomeOf({ valid, recursive, textbook, hidesTiles, doubtful, faults }, guess) {
  if (hidesTiles) return "hidden_tiles";
  // Numbers in a paste may mean something else, so by themselves they make no board wrong.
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

function report({ verdict, guess, count, line }, asked) {
  const { faults, causes, side, hole, doubtful, valid } = verdict;
  const outcome = outcomeOf(verdict, guess);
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
  linkToViewer(outcome === "other_hole" ? {} : verdict); // Its steps would follow a hole that is only guessed.
  draw({ ...verdict, faults: shown }, asked);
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

// The student's own text, which an example only covers.
let own = { input: input.value, output: output.value };

// The tab keeps the text, so that it is still here after the viewer or a switch of language.
function changed() {
  if (!example.value) own = { input: input.value, output: output.value };
  example.options[0].textContent = say(example.value && own.output.trim() ? "example_own" : "example_none");
  check();
  stored(() => sessionStorage.setItem(KEY, JSON.stringify({ ...own, example: example.value })));
}

output.oninput = () => {
  // An example's input stays while its board is edited, but says nothing about another board.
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
const kept = stored(() => JSON.parse(sessionStorage.getItem(KEY)));
if (kept && !output.value) {
  own = { input: kept.input, output: kept.output };
  example.value = kept.example in examples ? kept.example : "";
  fill(examples[example.value] ?? own);
}
changed();

// For the tests, which hold these to Python's.
Object.assign(Tromino, { readInput, findingIn });
