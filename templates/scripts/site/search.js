// Finds the sections that hold every word typed. page.js opens the dialog and loads the index.

const MOST_SHOWN = 30;
const dialog = document.querySelector("dialog.search");
const field = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");
const segmenter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });

/** A pattern for a word, however it is spaced, and whichever of two alike signs it has. */
function pattern(word) {
  const signs = [...word].map((sign) => {
    const alike = ["x×", "-‑−", "'’"].find((group) => group.includes(sign));
    if (alike) return alike.startsWith("x") ? "(?:x| ?× ?)" : `[${alike}]`;
    return /\p{sc=Han}/u.test(sign) ? ` ?${sign} ?` : sign.replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
  });
  return signs.join("").replaceAll(" ? ?", " ?").replace(/^ \?| \?$/g, "");
}

/** Chinese is typed with no spaces, so what is not found whole is tried word by word. */
function wordsOf(typed) {
  if (!segmenter || !/\p{sc=Han}/u.test(typed)) return [typed];
  return [...segmenter.segment(typed)].filter((part) => part.isWordLike).map((part) => part.segment);
}

function find(words) {
  const patterns = words.map((word) => new RegExp(pattern(word), "giu"));
  const count = (text, each) => text.match(each)?.length ?? 0;
  const found = [];
  for (const { path, title, sections } of window.trominoSearchIndex) {
    for (const [id, heading, text] of sections) {
      const own = patterns.map((each) => 10 * count(heading || title, each) + Math.min(5, count(text, each)));
      if (!own.some(Boolean) || !patterns.every((each, n) => own[n] || count(title, each))) continue;
      // The reader's own language comes before pages that have no translation.
      const translated = dialog.closest(":lang(zh)") && !/\p{sc=Han}/u.test(title + text) ? 0.1 : 1;
      const score = translated * own.reduce((sum, each) => sum + each);
      found.push({ path, id, name: heading ? `${title} › ${heading}` : title, text, score });
    }
  }
  return found.sort((a, b) => b.score - a.score);
}

function marked(tag, text, anyWord) {
  const element = document.createElement(tag);
  text.split(anyWord).forEach((part, n) => {
    element.append(n % 2 ? Object.assign(document.createElement("mark"), { textContent: part }) : part);
  });
  return element;
}

function excerpt(text, anyWord) {
  const reach = /\p{sc=Han}/u.test(text) ? 20 : 45;
  const start = Math.max(0, text.search(anyWord) - reach);
  const end = start + 3 * reach;
  let part = text.slice(start, end);
  if (start) part = `…${part.replace(/^\w{0,12} /, "")}`;
  return end < text.length ? `${part.replace(/ \w{0,12}$/, "")}…` : part;
}

function show() {
  if (!window.trominoSearchIndex) return;
  let words = field.value.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean);
  let found = find(words);
  if (!found.length) found = find((words = words.flatMap(wordsOf)));
  const anyWord = new RegExp(`(${words.map(pattern).join("|")})`, "iu");
  const items = found.slice(0, MOST_SHOWN).map(({ path, id, name, text }) => {
    const link = document.createElement("a");
    link.href = document.body.dataset.root + path.split("/").map(encodeURIComponent).join("/");
    if (id) link.hash = id;
    link.append(marked("strong", name, anyWord), marked("span", excerpt(text, anyWord), anyWord));
    const item = document.createElement("li");
    item.append(link);
    return item;
  });
  list.replaceChildren(...items);
  const { found: some, none } = status.dataset;
  status.textContent = found.length ? some.replace("#", found.length) : field.value.trim() && none;
}

field.addEventListener("input", show);
dialog.addEventListener("submit", () => list.querySelector("a")?.click());
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const stops = [field, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});
