// @ts-check
// The entry of the player on a page of the site: the viewer, or the lesson.
import { byId, Query } from "../core.js";
import { loadAnySize } from "../maker/any-size.js";
import { isPublished, svgOf, texOf } from "../maker/downloads.js";
import { chosenFigure } from "../maker/kinds.js";
import { maker } from "../maker/maker.js";
import { blockOf, commandOf } from "../maker/recipes.js";
import { readState, searchOf } from "./address.js";
import { settings } from "./settings.js";
import { example, start } from "./viewer.js";

start((store) => (byId("share") ? [settings(store), maker(store, example)] : []));

/** What the page would offer at an address. The tests hold it to Python's, over hundreds of addresses. @param {string} search */
async function offeredAt(search) {
  await loadAnySize();
  const state = readState(new Query(search), example);
  const { figure, leftOut } = chosenFigure(state);
  const recipes = { command: commandOf(figure, "svg"), block: blockOf(figure) };
  return { notice: state.notice, search: searchOf(state, example), leftOut, svg: svgOf(figure), tikz: texOf(figure), ...recipes };
}
Object.assign(Tromino, { isPublished, offeredAt });
