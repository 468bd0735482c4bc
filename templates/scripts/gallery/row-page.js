// @ts-check
// One row of a large size. Its boards look all the same without their chains, so it starts with those.
import { listen, notice, readAddress, writeAddress } from "../core.js";
import { fieldsOf, part, queryOf, readDisplay } from "./state.js";
import { showThumbnails } from "./thumbnails.js";

/** @typedef {import("./state.js").Display} Display */

const VIEWS = ["chain", "board"];

/** The query of a link from a size's page to one of its rows. @param {Display} display */
export const rowQuery = (display) => queryOf(fieldsOf({ ...display, view: "chain" }, "chain"));

export function startRowPage() {
  /** @returns {Display} */
  const read = () => readAddress((/** @type {import("../core.js").Query} */ query) => readDisplay(query, VIEWS));
  const address = () => queryOf(fieldsOf(display, "chain"));
  let display = read();

  function show() {
    part("style").value = display.style;
    part("show-chain").checked = display.view === "chain";
    for (const link of part("shelf").querySelectorAll("a[rel]")) link.search = address();
    part("all-rows").search = queryOf(fieldsOf(display));
    showThumbnails(display);
  }

  part("shelf").onchange = () => {
    const view = part("show-chain").checked ? "chain" : "board";
    display = { ...display, view, style: part("style").value, distinct: part("distinct").checked };
    notice();
    writeAddress(address());
    show();
  };
  listen("popstate", () => {
    display = read();
    show();
  });
  show();
}
