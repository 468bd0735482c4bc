// Every page: the language switch, the way into the search and to what it finds, Chinese captions, and printing.
import { listen, page } from "../shared/page.js";
import { followLanguageSwitch } from "./language-switch.js";
import { offerSearch } from "./search-dialog.js";

followLanguageSwitch();

// An address may name a folded answer.
function unfold() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches("details")) target.open = true;
}
unfold();
listen("hashchange", unfold);

const search = document.querySelector("template#search");
if (search) offerSearch(search);

// Instant navigation would take a link to this page with another query for a link to this very page.
page.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link?.pathname === location.pathname && link.search !== location.search) event.stopPropagation();
});

// Chinese has no spaces, so the style sheet forbids breaks in a caption and this allows them
// between words, but never inside one of the subject's terms, which the browser doesn't know.
function markWords(caption) {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  const terms = new RegExp(page.dataset.terms.replaceAll(" ", "|"), "g");
  for (const node of [...caption.childNodes].filter((child) => child instanceof Text)) {
    node.data = node.data.replace(/(?<=\w) (?=[形型个块种号行列层])/g, "\u00a0");
    const whole = [...node.data.matchAll(terms)].map((term) => [term.index, term.index + term[0].length]);
    const words = [...segmenter.segment(node.data)].filter(({ segment }) => segment.length > 1);
    const starts = new Set([...words.map(({ index }) => index), ...whole.map(([start]) => start)]);
    for (const at of [...starts].sort((a, b) => b - a)) {
      const inside = whole.some(([start, end]) => start < at && at < end);
      if (!inside && /^\p{sc=Han}{2}/u.test(node.data.slice(at - 1, at + 1))) {
        node.splitText(at).before(document.createElement("wbr"));
      }
    }
  }
}
if (Intl.Segmenter) page.querySelectorAll("figcaption:lang(zh)").forEach(markWords);

let unfolded = [];
listen("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:not([open])")];
  for (const answer of unfolded) answer.open = true;
  for (const image of document.images) image.loading = "eager";
});
listen("afterprint", () => {
  for (const answer of unfolded) answer.open = false;
});
