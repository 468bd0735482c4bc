// @ts-check
// The address holds the tiles, so an old entry of the browser's history looks just like someone's link.
// A mark on the entry tells them apart: Back and Reload bring the mark with them, and a link never has it.

/** Whether the address only copied the saved game, which may have moved on since. */
export const isOwnAddress = () => history.state?.copiesSavedGame === true;

/** @param {boolean} copiesSavedGame False for a link's tiles, and for tiles that the browser would not store. */
export function markAddress(copiesSavedGame) {
  // WebKit limits how often the history may change.
  if (copiesSavedGame === isOwnAddress()) return;
  try {
    history.replaceState({ copiesSavedGame }, "");
  } catch {
    // A sandboxed frame may not change its history. The page works without.
  }
}
