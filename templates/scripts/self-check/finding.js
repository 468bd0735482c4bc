// @ts-check
// What the page finds in a paste: the verdict on one of its boards, or why there is none.
import { MAX_K, guessesAt } from "./input.js";
import { answersIn } from "./reading/answers.js";
import { linesOf } from "./reading/lines.js";
import { surveyOf, verdict as verdictOn } from "./verdict.js";

/** @typedef {import("./reading/lines.js").Line} Line */
/** @typedef {import("./reading/squares.js").Asked} Asked */

const MAX_CHARACTERS = 200_000;
const TOO_LARGE = { refusal: "too_large", max: 2 ** MAX_K };

/** How to mend lines in which no board is sure. `doubt` is those that may be one. */
function whyNoBoard(/** @type {Line[]} */ lines, /** @type {Line[]} */ doubt = []) {
  if (lines.some(({ cells }) => cells.length > 2 && cells.includes("..."))) return { refusal: "dots" };
  if (doubt.length) return { refusal: "doubt", first: doubt[0].number, last: doubt.at(-1)?.number };
  return { refusal: lines.length ? "no_board" : "nothing" };
}

/**
 * The guess at the input that has the board's own hole. A board that shows no hole gets the first.
 * So does a valid one, since a student whose row and column are swapped must not be told "Right".
 * @type {(above: Line[], rows: string[][]) => import("./input.js").Guess | undefined}
 */
function guessFor(above, rows) {
  const { hole, misfits } = surveyOf(rows, null);
  const guesses = guessesAt(above, rows.length);
  return guesses.find(({ asked }) => String(asked.hole) === String(hole)) ?? (hole && misfits.length ? undefined : guesses[0]);
}

/**
 * Of several boards it shows the worst, as that is the outcome which `tromino check` gives the file.
 * It returns a `verdict`, or else { refusal, ...fields } for the phrase that says what to mend.
 * @param {string} output
 * @param {Asked | null} asked What the student typed, which outranks any numbers in the paste.
 */
export function findingIn(output, asked) {
  if (output.length > MAX_CHARACTERS) return TOO_LARGE;
  const lines = linesOf(output);
  // A board may have a column of row numbers.
  if (lines.filter(({ cells }) => cells.length > TOO_LARGE.max + 1).length > TOO_LARGE.max) return TOO_LARGE;
  const answers = answersIn(lines, asked);
  if (!answers.length) return whyNoBoard(lines);
  const ranks = answers.map(({ rows, isSure }) => {
    const { hole, misfits, hidesTiles } = isSure ? surveyOf(rows, asked) : { hidesTiles: true };
    return hidesTiles ? 1 : hole && !misfits.length ? 0 : 2;
  });
  const worst = ranks.lastIndexOf(ranks.reduce((a, b) => (a > b ? a : b)));
  const { rows, start, isSure } = answers[worst];
  if (!isSure) return whyNoBoard(lines, lines.slice(start, start + rows.length));
  if (rows.length > TOO_LARGE.max) return TOO_LARGE;

  const before = answers[worst - 1];
  const guess = asked ? undefined : guessFor(lines.slice(before ? before.start + before.rows.length : 0, start), rows);
  const verdict = verdictOn(rows, asked ?? guess?.asked ?? null);
  return { verdict, guess, count: answers.filter((each) => each.isSure).length, line: lines[start].number };
}
