// @ts-check
// A board of the gallery in each view: its picture, and where the viewer and the site have it.
import { data, figure, here, path, picture, say, tiles } from "../core.js";
import { part, queryOf } from "./state.js";
import { twinsOf } from "./symmetry.js";

/**
 * @typedef {import("./state.js").Hole} Hole
 * @typedef {import("./state.js").Display} Display
 * @typedef {import("../core.js").Scene} Scene
 * @typedef {Hole & { k: number }} Board
 */

const FILES = part("shelf").dataset.files.split(" ");
const FADE = 0.75;

/** The figure that a view starts from. @type {(display: Display, hole: Hole) => import("../core.js").Figure & { line: any }} */
function figureOf({ k, style, view }, { row, col }) {
  // Turns and mirror images are hard to tell apart without their chains.
  return figure({ k, row, col, style, view: view === "chain" || view === "symmetry" ? "chain" : "board" });
}

/** The viewer's query for a board as it is shown. @type {(display: Display, hole: Hole) => string} */
export function viewerQuery(display, hole) {
  const { k, row, col, style, view } = figureOf(display, hole);
  return queryOf({ k, row, col, style: style === "color" ? null : style, view: view === "board" ? null : view });
}

/** The address of the SVG file most like a board as it is shown. Every board has a plain one. @type {(display: Display, hole: Hole) => string} */
export function fileOf(display, hole) {
  const shown = figureOf(display, hole);
  const nearest = [shown, { ...shown, view: "board" }].find((each) => FILES.includes(path({ ...each, row: 0, col: 0 }, "svg")));
  return `${here}figures/${path(nearest ?? { ...shown, view: "board", style: "color" }, "svg")}`;
}

/** A board's tiles that the board with the `other` hole lacks. @type {(board: Board, other: Hole) => any[]} */
export function differingTiles(board, other) {
  // Both lists have the same calls in the same order, and a call's tile can only turn.
  const theirs = tiles({ k: board.k, ...other });
  return tiles(board).filter((/** @type {any} */ tile, /** @type {number} */ at) => tile.home !== theirs[at].home);
}

/** Fades all but the hole and the tiles that differ, and rings the other board's hole. @type {(scene: Scene, hole: Hole, other: Hole, differing: any[]) => void} */
function markDifference(scene, { row, col }, other, differing) {
  const { style, side } = scene;
  scene.drawIn(scene.svg);
  const veil = scene.outlines(differing, style.paper);
  veil.setAttribute("d", `M0 0h${side}v${side}H0zM${col} ${row}h1v1h-1z${veil.getAttribute("d")}`);
  veil.setAttribute("fill-rule", "evenodd");
  veil.setAttribute("fill-opacity", style.tiled ? FADE : 0);
  scene.square(0, 0, side, "none", style.line);
  // A tile's number must stay in sight, so there a bold line is all.
  const paint = style.numbered ? [null, style.accent, scene.bold] : [style.coloured ? data.colours.brightAccent : style.grid, style.line];
  scene.outlines(differing, ...paint).classList.add("differing");
  if (differing.length) scene.ring(other.row, other.col, style.numbered ? 0.42 : 0.28, 0.08, style.line, style.numbered ? "none" : style.paper);
  if (!style.numbered) scene.hole(row, col);
}

/** A board in the page's view. To compare, it shows how it differs from the board `against`. @type {(display: Display, hole: Hole, against?: Hole) => Scene} */
export function drawn(display, hole, against = hole) {
  const shown = figureOf(display, hole);
  const scene = picture(shown);
  if (display.view === "compare") {
    const differing = differingTiles(shown, against);
    markDifference(scene, hole, against, differing);
    scene.svg.querySelector("desc").append(" ", say("compared", { ...against, count: differing.length }));
  }
  return scene;
}

/** The whole board, with its mirrors, the triangle of holes that really differ, and a ring at each twin's hole. @type {(display: Display, hole: Hole) => Scene} */
export function symmetryPicture(display, hole) {
  const scene = picture(figureOf({ ...display, view: "board" }, hole));
  const { style, side } = scene;
  const half = side / 2;
  const line = side / 200;
  const stairs = `M0 0H${half}V${half}${"h-1v-1".repeat(half)}z`;
  scene.drawIn(scene.svg);
  scene.square(0, 0, side, style.paper).setAttribute("fill-opacity", FADE);
  const triangle = scene.path(stairs, style.accent, style.accent, line);
  triangle.setAttribute("fill-opacity", 0.3);
  triangle.classList.add("triangle");
  const mirrors = scene.path(`M0 0L${side} ${side}M${side} 0L0 ${side}M${half} 0V${side}M0 ${half}H${side}`, "none", style.accent, line);
  mirrors.setAttribute("stroke-dasharray", 3 * line);
  const [, ...twins] = twinsOf({ k: display.k, ...hole });
  for (const { row, col } of twins) scene.ring(row, col, Math.max(0.3, side / 70), line, style.paper, style.accent);
  scene.hole(hole.row, hole.col);
  return scene;
}
