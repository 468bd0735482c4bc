// @ts-check
// What the answer to each of the three questions says of the chosen board.
import { chainOf, make, Pen, say, svgElement, tileCount } from "../core.js";
import { differingTiles, drawn } from "./pictures.js";
import { part } from "./state.js";
import { twinsOf } from "./symmetry.js";

/** @typedef {import("./state.js").State} State */

/** @param {State} state */
export function showChain(state) {
  const items = chainOf(state).map((/** @type {{ size: number, home: number }} */ { size, home }) => {
    const tile = svgElement("svg", { viewBox: "0 0 2 2", role: "img", "aria-label": say("gap_at", { corner: say(`corner${home}`) }) });
    new Pen(tile, 2, 0).outlines([{ row: 0, col: 0, home }], "currentColor");
    const item = make("li", { textContent: `${size}×${size}` });
    item.prepend(tile);
    return item;
  });
  part("chain").replaceChildren(...items);
}

/** @param {State} state */
export function showDifference(state) {
  const count = differingTiles(state, state.other).length;
  const phrase = ["differ_none", "differ_one"][count] ?? "differ";
  part("differing").textContent = say(phrase, { count, tiles: tileCount(state.k).toLocaleString("en") });
}

/** @type {(state: State, choose: (hole: import("./state.js").Hole) => void) => void} */
export function showTwins(state, choose) {
  const twins = twinsOf(state);
  const items = twins.map(({ name, row, col }) => {
    const button = make("button", { type: "button" });
    const { svg } = drawn(state, { row, col });
    svg.setAttribute("aria-hidden", "true");
    button.append(svg, make("span", { textContent: say(name) }), make("span", { textContent: ` (${row}, ${col})` }));
    button.onclick = () => {
      choose({ row, col });
      // The button has gone, and its board is now the first.
      part("twins").querySelector("button").focus({ preventScroll: true });
    };
    const item = make("li");
    item.append(button);
    return item;
  });
  part("twins-name").textContent = say(twins.length === 4 ? "twins_on_diagonal" : "twins");
  part("twins").replaceChildren(...items);
}
