// The page "Check my program": the verdict in words, and the board with its faults in red.
import { byId, make, say, search, stored } from "../core.js";
import { readInput, readMatrix } from "./matrix.js";
import { verdict as verdictOn } from "./verdict.js";

const examples = JSON.parse(byId("examples").dataset.examples);
const [output, input, example] = ["output", "input", "example"].map(byId);
// It is made here, since a course may have its own copy of the page.
const lineByLine = make("a", { id: "line-by-line", href: byId("departure").lastElementChild.href, textContent: say("see_lines") });
byId("departure").after(lineByLine);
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

function draw({ rows, side, tiles, hole, faults, valid }, asked) {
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
  for (const tile of valid ? tiles : []) mark(`turn${turnOf(tile.cells)}`, tile.cells);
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
  board.setAttribute("aria-label", say(valid ? "printed" : "printed_faults", { side }));
}

// The command prints the same phrases, as parts of a line.
const sentence = (cause) => say("sentence", { text: say(`slip_${cause}`).replace(/^./, (first) => first.toUpperCase()) });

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
  lineByLine.hash = "player"; // On a phone, the code is otherwise below the screen.
}

function outcomeOf({ valid, recursive, textbook, hidesTiles, doubtful }) {
  if (hidesTiles) return "hidden_tiles";
  if (!valid) return "wrong";
  if (doubtful.length) return "doubtful";
  if (!recursive) return "valid";
  return textbook ? "textbook" : "recursive";
}

function report(verdict, asked) {
  const { faults, causes, hole, doubtful, valid, recursion } = verdict;
  const outcome = outcomeOf(verdict);
  byId("outcome").dataset.outcome = outcome;
  byId("outcome").textContent = say(outcome, { hole: hole && named(hole), label: doubtful[0]?.label, cells: listed(doubtful.flatMap(({ cells }) => cells)) });
  if (outcome === "hidden_tiles") return void (byId("result").hidden = true);
  const lines = faults.slice(0, MOST_FAULTS).map((fault) => say(`fault_${fault.kind}`, { ...fault, cells: listed(fault.cells), hole: hole && named(hole) }));
  if (faults.length > MOST_FAULTS) lines.push(say("more_faults", { more: faults.length - MOST_FAULTS }));
  if (!asked && !causes.length) lines.push(say(valid ? "unasked" : "unasked_cause"));
  if (recursion?.guessed) lines.push(say("guessed", { hole: named([recursion.row, recursion.col]) }));
  byId("faults").replaceChildren(...lines.map((textContent) => make("li", { textContent })));
  linkToLesson(causes);
  linkToViewer(verdict);
  draw(verdict, asked);
}

function check() {
  const read = readMatrix(output.value);
  // What stands above the board is what this very output was printed for.
  const given = readInput(read.typed ?? input.value);
  input.setAttribute("aria-invalid", Boolean(given.refusal));
  byId("input-notice").textContent = given.refusal ? say(given.refusal, given) : read.typed ? say("typed", { input: read.typed.replace(/\s+/g, " ") }) : "";
  byId("result").hidden = !read.rows;
  if (read.rows) return report(verdictOn(read.rows, given.asked), given.asked);
  byId("outcome").dataset.outcome = read.refusal === "nothing" ? "empty" : "unreadable";
  byId("outcome").textContent = say(read.refusal, read);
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
  // An example's input says nothing about another output.
  if (example.value) input.value = "";
  example.value = "";
  changed();
};
input.oninput = changed;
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
Object.assign(Tromino, { readInput, readMatrix, verdict: verdictOn });
