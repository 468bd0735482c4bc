// @ts-check
// Turning or mirroring the hole turns or mirrors the tiling, so symmetry is a matter of holes alone.

/** @typedef {import("./state.js").Hole} Hole */

/** Of a board and its twins, just one has its hole in this triangle. @type {(k: number, hole: Hole) => boolean} */
export const isDistinct = (k, { row, col }) => row <= col && col < 2 ** (k - 1);

/**
 * A hole, its turns and its mirror images, each with the name of its phrase. On a diagonal the mirror images are the turns again.
 * @param {Hole & { k: number }} board
 */
export function twinsOf({ k, row, col }) {
  const [fromBottom, fromRight] = [2 ** k - 1 - row, 2 ** k - 1 - col];
  const turns = [
    { name: "itself", row, col },
    { name: "turn_right", row: col, col: fromBottom },
    { name: "turn_half", row: fromBottom, col: fromRight },
    { name: "turn_left", row: fromRight, col: row },
  ];
  const mirrors = [
    { name: "mirror_across", row, col: fromRight },
    { name: "mirror_down", row: fromBottom, col },
    { name: "mirror_diagonal", row: col, col: row },
    { name: "mirror_other_diagonal", row: fromRight, col: fromBottom },
  ];
  return row === col || row === fromRight ? turns : [...turns, ...mirrors];
}
