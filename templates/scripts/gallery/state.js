// @ts-check
// What a gallery page shows, and its address: k4.html?row=1&col=5&style=depth&compare=6,2.
import { byId, data, say, search, wholeNumber } from "../core.js";

/**
 * @typedef {{ row: number, col: number }} Hole
 * @typedef {object} Display How every board on the page is shown.
 * @property {number} k
 * @property {string} style
 * @property {string} view "board", or the question that is open: "chain", "compare" or "symmetry".
 * @property {boolean} distinct Whether only the boards that really differ are listed.
 * @typedef {Display & Hole & { other: Hole, zoom: boolean }} State A size's page. `other` is the hole to compare with.
 * @typedef {import("../core.js").Query} Query
 */

/** An element that the page is sure to have. @type {(id: string) => any} */
export const part = byId;

const k = Number(part("shelf").dataset.k);
const STYLES = Object.keys(data.styles).filter((name) => k <= data.styles[name].max_k);

/** @type {(query: Query, name: string) => boolean} */
const isOn = (query, name) => query.choice(name, ["0", "1"], "0") === "1";

/** The first of `views` is the page's usual one. @type {(query: Query, views: string[]) => Display} */
export const readDisplay = (query, views) => ({
  k,
  style: query.choice("style", STYLES, "color"),
  view: query.choice("view", views, views[0]),
  distinct: isOn(query, "distinct"),
});

/** @type {(query: Query, sample: Hole) => State} */
export function readState(query, sample) {
  const max = 2 ** k - 1;
  /** "6,2" or "(6, 2)". @param {string} text */
  const parse = (text) => {
    const [row, col, ...more] = text.replace(/^[([]/, "").split(",").map((each) => wholeNumber(each, 0, max));
    return row === undefined || col === undefined || more.length ? undefined : { row, col };
  };
  const { row, col } = query.board(k, k, { k, ...sample });
  const other = query.read("compare", parse, say("valid_compare", { max }), null);
  if (other && query.has("view")) query.ignore("view", say("valid_one_view"));
  const display = readDisplay(query, ["board", "chain", "symmetry"]);
  return {
    ...display,
    row,
    col,
    view: other ? "compare" : display.view,
    other: other ?? opposite({ k, row, col }),
    zoom: Boolean(document.querySelector(".zoom")) && isOn(query, "zoom"),
  };
}

/** The hole half a turn away. @param {Hole & { k: number }} board */
export const opposite = ({ k, row, col }) => ({ row: 2 ** k - 1 - row, col: 2 ** k - 1 - col });

/** A display as fields of an address, with null for what is usual on the page that reads them. @param {Display} display */
export const fieldsOf = ({ style, view, distinct }, usualView = "board") => ({
  style: style === "color" ? null : style,
  view: view === usualView || view === "compare" ? null : view,
  distinct: distinct ? 1 : null,
});

/** A query, with its commas left readable. It is "" with no fields. @param {Record<string, unknown>} fields */
export const queryOf = (fields) => search(fields).replaceAll("%2C", ",").replace(/^\?$/, "");

/** @param {State} state */
export function addressOf(state) {
  const { row, col, view, other, zoom } = state;
  return queryOf({ row, col, ...fieldsOf(state), compare: view === "compare" ? `${other.row},${other.col}` : null, zoom: zoom ? 1 : null });
}
