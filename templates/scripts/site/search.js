// The search's dialog: lists the sections that speak of what is typed. search-dialog.js opens it and loads the index.
import { excerpt, marked } from "../search/excerpt.js";
import { Searcher } from "../search/ranking.js";

const MOST_SHOWN = 30;
const dialog = document.querySelector("dialog.search");
const field = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");
let searcher;

/** @param {import("../search/ranking.js").Result} result */
function itemFor({ entry: { path, id, headings, text, code }, held, missing }) {
  const link = document.createElement("a");
  link.href = document.body.dataset.root + path.split("/").map(encodeURIComponent).join("/");
  if (id) link.hash = id;
  link.append(marked("strong", headings.join(" › "), held), marked("span", excerpt([text, code], held), held));
  if (missing.length) {
    const words = missing.map(({ typed }) => typed).join(", ");
    link.append(marked("small", status.dataset.missing.replace("#", () => words), []));
  }
  const item = document.createElement("li");
  item.append(link);
  return item;
}

function show() {
  if (!window.trominoSearchIndex) return;
  searcher ??= new Searcher(window.trominoSearchIndex);
  const found = searcher.find(field.value.normalize("NFKC"));
  list.replaceChildren(...found.slice(0, MOST_SHOWN).map(itemFor));
  const { found: some, none } = status.dataset;
  status.textContent = found.length ? some.replace("#", found.length) : field.value.trim() && none;
}

field.addEventListener("input", show);
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const stops = [field, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});
