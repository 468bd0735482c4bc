// Every page: the language switch, the way into the search and to what it finds, Chinese captions, and printing.

function carryState() {
  for (const link of document.querySelectorAll("a.switch")) {
    link.search = location.search;
    link.hash = location.hash;
  }
}
carryState();
addEventListener("hashchange", carryState);

// An address may name a folded answer, or a program behind another's tab.
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches("details")) target.open = true;
  if (target?.matches("[role=tabpanel]")) {
    document.querySelector(`[role=tab][aria-controls="${CSS.escape(target.id)}"]`)?.click();
    target.scrollIntoView();
  }
}
reveal();
addEventListener("hashchange", reveal);

// The search's script and index are fetched only when someone opens it.
const search = document.getElementById("search");
const dialog = search.content.querySelector("dialog");
const field = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const wanted = new Set([search.dataset.index, search.dataset.script]);

function load(src) {
  wanted.delete(src);
  const script = Object.assign(document.createElement("script"), { src });
  script.onload = () => field.dispatchEvent(new Event("input"));
  script.onerror = () => {
    wanted.add(src);
    status.textContent = status.dataset.failed;
  };
  document.head.append(script);
}

function openSearch() {
  document.body.append(dialog);
  dialog.showModal();
  field.select();
  wanted.forEach(load);
}
const button = document.querySelector(".find");
button.addEventListener("click", openSearch);
addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || button.closest("[inert]")) return;
  event.preventDefault();
  openSearch();
});
dialog.addEventListener("keydown", (event) => {
  // A widget's shortcuts must not hear what is typed here.
  event.stopPropagation();
  // A search field would spend the first Escape on clearing itself.
  if (event.key === "Escape" && !event.isComposing) dialog.close();
});
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest("a, button")) dialog.close();
  // A result that the address names already brings no hashchange.
  if (target.closest("a")?.href === location.href) setTimeout(reveal);
});

// Chinese has no spaces, so the style sheet forbids breaks in a caption and this allows them
// between words, but never inside one of the subject's terms, which the browser doesn't know.
function markWords(caption) {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  const terms = new RegExp(document.body.dataset.terms.replaceAll(" ", "|"), "g");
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
if (Intl.Segmenter) document.querySelectorAll("figcaption:lang(zh)").forEach(markWords);

let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:not([open])")];
  for (const answer of unfolded) answer.open = true;
  for (const image of document.images) image.loading = "eager";
});
addEventListener("afterprint", () => {
  for (const answer of unfolded) answer.open = false;
});
