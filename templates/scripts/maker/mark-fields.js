// @ts-check
// Placing highlights and labels: point at a cell, or at two corners, or type them.
import { areaInWords, Board, data, firstIndex, layOutLabels, make, say } from "../core.js";
import { control, element, setText } from "../player/elements.js";
import { areaBetween, areaOf, areaText, labelFault, oneLine } from "../player/look-options.js";
import { drawn, layoutOf } from "./kinds.js";

/**
 * @typedef {import("../player/state.js").State} State
 * @typedef {import("../drawing/figure.js").Figure} Figure
 * @typedef {import("../drawing/look.js").Area} Area
 */

const { colours, limits } = data;

/** The cells are typed as the picture's indices count them. @param {State} state */
const firstOf = (state) => firstIndex(state) ?? 0;
/** @param {State} state */
const chosenArea = (state) => areaOf(state.cells, state.k, firstOf(state));

/** The state's change on adding a mark, or else why it cannot be added. @type {(state: State, typed: string | null) => Partial<State> | string} */
function withMark(state, typed) {
  const area = chosenArea(state);
  if (!area) return say("valid_area", { min: firstOf(state), max: firstOf(state) + 2 ** state.k - 1 });
  if (Math.max(state.highlight.length, state.label.length) >= limits.areas) return say("valid_marks", { max: limits.areas });
  if (typed === null) return { highlight: [...state.highlight.filter((other) => `${other}` !== `${area}`), area] };
  const text = oneLine(typed);
  if (labelFault(text)) return labelFault(text);
  /** @type {State["label"]} */
  const label = [...state.label.filter((other) => `${other}` !== `${[area, text]}`), [area, text]];
  const [before, after] = [state.label, label].map((labels) => layOutLabels(labels, { across: 2 ** state.k }));
  if (after.refused.size) return say("label_small");
  return after.crowded > before.crowded ? say("label_hidden") : { label };
}

/** Where a figure draws some cells, as the top, left, height and width; or null if it does not. @param {Figure} figure */
function placer(figure) {
  const { place = (area) => area, scale = 1, left = 0 } = layoutOf(figure);
  return (/** @type {Area} */ area) => place(area)?.map((length, at) => length * scale + (at === 1 ? left : 0)) ?? null;
}

/** The cell that a figure draws at a point; or else the quadrant, in a figure with no grid. @type {(figure: Figure, y: number, x: number) => Area | undefined} */
function areaAt(figure, y, x) {
  const [side, place] = [2 ** figure.k, placer(figure)];
  for (const size of [1, side / 2]) {
    for (let row = 0; row < side; row += size) {
      for (let col = 0; col < side; col += size) {
        const [top, left, height, width] = place([row, col, size, size]) ?? [];
        if (top <= y && y < top + height && left <= x && x < left + width) return [row, col, size, size];
      }
    }
  }
  return undefined;
}

/** @param {import("../player/state.js").Store} store @returns {import("./kinds.js").View} */
export function markFields({ current, change }) {
  /** @type {(from: number[], to: number[], corner: number[] | null) => void} */
  const choose = (from, to, corner) => change({ cells: areaText(areaBetween(from, to), firstOf(current())), corner, markNotice: "" });

  /** The corner of the chosen cells that the arrow keys move. */
  function freeCorner() {
    const { corner, row, col } = current();
    const [top, left, rows, cols] = chosenArea(current()) ?? [row, col, 1, 1];
    return [corner?.[0] === top ? top + rows - 1 : top, corner?.[1] === left ? left + cols - 1 : left];
  }

  /** The chosen Picture; of an animation, the board that it ends on. @type {Figure} */
  let figure;

  class Pointing extends Board {
    /** @param {number[]} cell */
    has(cell) {
      return cell.every((at) => at >= 0 && at < 2 ** figure.k);
    }

    /** @param {MouseEvent} event */
    cellAt({ clientX, clientY }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.scene.marks.getScreenCTM().inverse());
      return areaAt(figure, y, x) ?? null;
    }
  }

  const board = new Pointing(element("pointing"), {
    current: freeCorner,
    /** @type {(row: number, col: number, event: KeyboardEvent) => void} */
    onArrow: (row, col, { shiftKey }) => {
      const corner = shiftKey ? (current().corner ?? freeCorner()) : [row, col];
      choose(corner, [row, col], corner);
    },
    /** The first click chooses a cell, and the second the rectangle from there. @param {Area} area */
    onClick: (...[top, left, size]) => {
      const [{ corner }, cell] = [current(), [top, left]];
      if (size > 1) choose(cell, [top + size - 1, left + size - 1], null);
      else if (corner && placer(figure)(areaBetween(corner, cell))) choose(corner, cell, null);
      else choose(cell, cell, cell);
    },
  });

  /** @param {string | null} typed A label's text, or null for a highlight. */
  function add(typed) {
    const outcome = withMark(current(), typed);
    if (typeof outcome === "string") return change({ markNotice: say("not_added", { why: outcome }) });
    if (typed !== null) control("label-text").value = "";
    // The cells stay chosen, since a highlight often gets a label too. The next click starts afresh.
    change({ ...outcome, corner: null, markNotice: "" });
  }
  control("cells").oninput = () => change({ cells: control("cells").value, corner: null, markNotice: "" });
  control("add-highlight").onclick = () => add(null);
  control("add-label").onclick = () => add(control("label-text").value);
  control("label-text").onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) add(control("label-text").value);
  };

  let listed = "";
  /** @param {State} state */
  function list({ highlight, label }, first = 0) {
    /** @type {(words: string, without: Partial<State>) => HTMLElement} */
    const item = (words, without) => {
      const button = make("button", { type: "button", textContent: say("remove"), ariaLabel: `${say("remove")} ${words}` });
      button.onclick = () => {
        change(without);
        // The button has gone with its mark.
        (element("marks").querySelector("button") ?? control("add-highlight")).focus();
      };
      const line = make("li", {});
      line.append(make("span", { textContent: words }), button);
      return line;
    };
    element("marks").replaceChildren(
      ...highlight.map((area) => item(say("highlight", { place: areaInWords(area, first) }), { highlight: highlight.filter((other) => other !== area) })),
      ...label.map((each) => item(say("label", { place: areaInWords(each[0], first), text: each[1] }), { label: label.filter((other) => other !== each) })),
    );
  }

  return (state, chosen) => {
    if (!state.isMaking) return;
    figure = { ...chosen.figure, animate: null };
    const scene = drawn(figure);
    const area = chosenArea(state);
    const box = area && placer(figure)(area);
    if (box) {
      const [top, left, rows, cols] = box;
      const weight = scene.view[2] / 120;
      scene.drawIn(scene.svg);
      scene.rectangle(top, left, rows, cols, "none", colours.paper, weight);
      scene.rectangle(top, left, rows, cols, "none", colours.hole, weight).setAttribute("stroke-dasharray", `${2 * weight}`);
    }
    board.show(scene);
    setText(element("marks-help"), say(figure.view === "general" || figure.view === "cost" ? `marks_help_${figure.view}` : "marks_help"));
    if (control("cells").value !== state.cells) control("cells").value = state.cells;
    setText(element("pointed-at"), area ? areaInWords(area, firstOf(state)) : "");
    setText(element("mark-notice"), state.markNotice);
    // Listing them again would take the focus from a button, at each frame of a board that is playing.
    const marks = JSON.stringify([state.highlight, state.label, firstOf(state)]);
    if (marks !== listed) list(state, firstOf(state));
    listed = marks;
  };
}
