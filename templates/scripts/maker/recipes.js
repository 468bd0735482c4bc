// @ts-check
// How to draw a figure elsewhere: the command, and the block for notes.
import { data } from "../core.js";
import { lookOptions } from "../player/look-options.js";
import { fileName, ownLanguage } from "./downloads.js";

/** @typedef {import("../drawing/figure.js").Figure} Figure */

/** Each option that is not the default, with its text. @param {Figure} figure */
function optionsOf(figure) {
  const { style, view, step, level, animate } = figure;
  const subject = {
    style: style === "color" ? null : style,
    view: view === "board" ? null : view,
    step,
    level,
    animate,
    language: ownLanguage(figure),
  };
  // The command knows nothing of this site's own colours.
  const colors = figure.colors.length ? figure.colors : (data.ownColors[style] ?? []);
  const given = Object.entries(subject).filter(([, value]) => value !== null).map(([name, value]) => [name, `${value}`]);
  return [...given, ...lookOptions({ ...figure, colors })];
}

/** @type {(text: string) => boolean} */
const isWord = (text) => /^[a-z0-9]+$/i.test(text);

/** Double quotes serve in every shell, Windows' too, but leave $, \, ! and the backtick their meanings. @type {(text: string) => string} */
function shellWord(text) {
  if (isWord(text)) return text;
  return /["$`\\!“”]/.test(text) ? `'${text.replaceAll("'", `'"'"'`)}'` : `"${text}"`;
}

/** @type {(figure: Figure, format: string) => string} */
export function commandOf(figure, format) {
  const flags = optionsOf(figure).flatMap(([name, text]) => {
    const flag = name === "animate" && format === "pdf" ? "frames" : name.replace("_", "-");
    return [`--${flag}`, shellWord(text)];
  });
  return ["tromino draw", figure.k, figure.row, figure.col, ...flags, "-o", fileName(figure, format)].join(" ");
}

/** @param {Figure} figure */
export function blockOf(figure) {
  const lines = ["```tromino", `k: ${figure.k}`, `hole: [${figure.row}, ${figure.col}]`];
  const options = optionsOf(figure);
  for (const name of new Set(options.map(([each]) => each))) {
    const values = options.filter(([each]) => each === name).map(([, text]) => (isWord(text) ? text : `'${text.replaceAll("'", "''")}'`));
    lines.push(`${name}: ${values.length > 1 ? `[${values.join(", ")}]` : values[0]}`);
  }
  return [...lines, "```"].join("\n");
}
