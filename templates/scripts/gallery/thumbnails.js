// @ts-check
// The small boards. The page has them as published pictures; in any other style or view they are drawn as they near the screen.
import { listen } from "../core.js";
import { drawn, fileOf, viewerQuery } from "./pictures.js";
import { part } from "./state.js";
import { isDistinct } from "./symmetry.js";

/**
 * @typedef {import("./state.js").Display} Display
 * @typedef {import("./state.js").Hole} Hole
 * @typedef {object} Thumbnail
 * @property {Hole} hole
 * @property {HTMLImageElement} image Its published picture.
 * @property {string} source That picture's address.
 * @property {HTMLElement} holder The link to the viewer, if the site has a viewer.
 * @property {string} shows The name of what it has been drawn as.
 */

const PUBLISHED = "color board";
const shelf = part("shelf");
const side = 2 ** Number(shelf.dataset.k);

/** @type {Map<HTMLElement, Thumbnail>} */
const thumbnails = new Map();
for (const list of shelf.querySelectorAll(".thumbs")) {
  for (const [at, item] of [...list.children].entries()) {
    const hole = { row: Number(list.dataset.firstRow) + Math.floor(at / side), col: at % side };
    const image = item.querySelector("img");
    thumbnails.set(item, { hole, image, source: image.src, holder: image.parentElement, shows: PUBLISHED });
    // With the twins left out, each row of the triangle starts under its own column.
    if (hole.row === hole.col) item.style.setProperty("--column", hole.col + 1);
  }
}

/** @type {{ display: Display, chosen?: Hole, name: string }} */
let wanted;
/** @type {Set<Element>} */
const nearScreen = new Set();

/** @param {Element} item */
function draw(item) {
  const thumbnail = /** @type {Thumbnail} */ (thumbnails.get(/** @type {HTMLElement} */ (item)));
  const { display, chosen, name } = wanted;
  if (thumbnail.shows === name) return;
  thumbnail.shows = name;
  thumbnail.holder.replaceChildren(name === PUBLISHED ? thumbnail.image : drawn(display, thumbnail.hole, chosen).svg);
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) nearScreen[isIntersecting ? "add" : "delete"](target);
    nearScreen.forEach(draw);
  },
  { rootMargin: "50% 0px" },
);
for (const item of thumbnails.keys()) observer.observe(item);
listen("beforeprint", () => [...thumbnails.keys()].forEach(draw));

/** @param {Display} display */
function list(display) {
  shelf.classList.toggle("distinct", display.distinct);
  shelf.classList.toggle("compared", display.view === "compare");
  part("distinct").checked = display.distinct;
  for (const row of shelf.querySelectorAll("[data-in-row]")) row.hidden = display.distinct && row.dataset.inRow >= side / 2;
  for (const [item, { hole, holder, image, source }] of thumbnails) {
    // The browser would fetch and lay out each picture just before it is drawn over.
    if (wanted.name !== PUBLISHED) image.removeAttribute("src");
    else if (!image.src) image.src = source;
    item.hidden = display.distinct && !isDistinct(display.k, hole);
    if (holder instanceof HTMLAnchorElement) holder.search = viewerQuery(display, hole);
    item.lastElementChild?.setAttribute("href", fileOf(display, hole));
  }
}

let listed = "";

/** Shows them all as the page's state says. The `chosen` one is marked, and is what they are compared with. @type {(display: Display, chosen?: Hole) => void} */
export function showThumbnails(display, chosen) {
  const { style, view, distinct } = display;
  wanted = { display, chosen, name: `${style} ${view}${view === "compare" ? ` ${chosen?.row},${chosen?.col}` : ""}` };
  if (listed !== `${style} ${view} ${distinct}`) list(display);
  listed = `${style} ${view} ${distinct}`;
  for (const [item, { hole }] of thumbnails) item.classList.toggle("chosen", hole.row === chosen?.row && hole.col === chosen.col);
  nearScreen.forEach(draw);
}
