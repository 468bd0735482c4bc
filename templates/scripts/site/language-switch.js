// The switch to another language keeps the reader's subject.
// A translation has the same anchors and reads the same query, so the switch carries both.
// Any other page, such as the one Chinese page that stands for the whole manual, is searched on arrival.
import { listen, page, stored } from "../shared/page.js";

const KEY = "tromino-switch";
const HEADINGS = "h2[id], h3[id]";
const switches = new Map([...page.querySelectorAll("a.switch")].map((link) => [link, link.href]));

/** The latest use of a switch, while the reader stays on the page that it led to. @typedef {{ from: string, to: string, landedAt?: string }} Trip */
const keep = (/** @type {Trip | null} */ trip) => stored(() => sessionStorage.setItem(KEY, JSON.stringify(trip)));

/** The heading, if the anchor is an older name that stands inside it. */
function ownAnchor() {
  const heading = document.getElementById(location.hash.slice(1))?.closest(HEADINGS);
  return heading ? `#${heading.id}` : location.hash;
}

/** Each link of the page's text that has a heading above it, with that heading's anchor. */
function linksBySection() {
  let anchor = "";
  return [...page.querySelectorAll(`.prose :is(${HEADINGS}, a[href])`)].flatMap((element) => {
    if (element.matches(HEADINGS)) anchor = `#${element.id}`;
    return anchor && element.matches("a") ? { anchor, link: element } : [];
  });
}

/** The section that links to the page that the reader left, or else the one with the same anchor. @param {URL} from */
function anchorFor(from) {
  const linking = linksBySection().find(({ link }) => link.pathname === from.pathname);
  const same = document.getElementById(from.hash.slice(1))?.matches(HEADINGS) ? from.hash : "";
  return linking?.anchor ?? same;
}

/** The first page in the folder of `usual` that this section links to, or else `usual`. @param {string} usual */
function pageForSection(usual) {
  const folder = new URL(".", usual).href;
  const isThere = ({ href }) => href.startsWith(folder) && !href.slice(folder.length).includes("/");
  const found = linksBySection().find(({ anchor, link }) => anchor === ownAnchor() && isThere(link));
  return found ? found.link.href.replace(/#.*/, "") : usual;
}

export function followLanguageSwitch() {
  /** @type {Trip | null} */
  let trip = stored(() => JSON.parse(sessionStorage.getItem(KEY)));
  if (trip?.to !== location.pathname) trip = null;
  if (trip && trip.landedAt === undefined) {
    trip.landedAt = location.hash || anchorFor(new URL(trip.from));
    if (trip.landedAt !== location.hash) location.replace(trip.landedAt);
  }
  keep(trip);

  function aim() {
    for (const [link, usual] of switches) {
      if (trip?.landedAt === location.hash) link.href = trip.from;
      else if (!("translation" in link.dataset)) link.href = pageForSection(usual);
      else link.href = usual + location.search + ownAnchor();
    }
  }
  aim();
  listen("hashchange", aim);
  for (const link of switches.keys()) {
    if (!("translation" in link.dataset)) link.onclick = () => void keep({ from: location.href, to: link.pathname });
  }
}
