// @ts-check
// The address holds the tiles, so an old entry of the browser's history looks just like someone's link.
// To tell them apart, the tab lists the entries that only copied the saved game, each by its query.
import { recall, remember } from "./this-tab.js";

/** @returns {string[]} */
const listed = () => recall("addresses") ?? [];

// A page that the browser has just been sent to came from a link, even if the tab has had its address before.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const isNewEntry = document.readyState !== "complete" && arrival?.type === "navigate";

/** Whether the address that the page opened at only copied the saved game, which may have moved on since. */
export const openedAtOwnAddress = !isNewEntry && listed().includes(location.search);

/** What this entry has put in the list. Another entry may have put in the same. */
let queries = openedAtOwnAddress ? [location.search] : [];

/**
 * @param {string} query The one that the address has, or will have once it is the turn of a waiting change.
 * @param {boolean} copiesSavedGame False for a link's tiles, and for tiles that the browser would not store.
 */
export function markAddress(query, copiesSavedGame) {
  const others = listed();
  for (const old of queries) if (others.includes(old)) others.splice(others.indexOf(old), 1);
  queries = copiesSavedGame ? [...new Set([location.search, query])] : [];
  remember("addresses", copiesSavedGame ? [...others, ...queries] : others.filter((other) => other !== query));
}
