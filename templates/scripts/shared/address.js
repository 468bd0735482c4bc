// The page's state in its address. What is read from there is checked, and only ever shown as text.
import { say } from "./basics.js";

// Mail programs and social sites add these to any link. They are nobody's mistake.
const TRACKING = /^(utm_|mc_)|clid$|^(spm|from|isappinstalled)$/;
// A link at the end of a sentence takes the punctuation with it.
const PUNCTUATION = /[\s.,;:!?)\]>'"。、”]+$/;
const [MAX_SHOWN, MAX_PARTS] = [40, 5];

// Each reader returns its fallback for a field that is missing or bad, and notes a bad one.
class Query {
  constructor(search) {
    this.fields = new Map();
    this.typed = new Map();
    this.ignored = [];
    // An address copied from a page's source has "&amp;" for "&".
    for (const [typed, value] of new URLSearchParams(search.replace(/&(amp(;|%3B))+/gi, "&"))) {
      const [name, text] = [typed.toLowerCase(), value].map((part) => part.normalize("NFKC").replace(PUNCTUATION, "").trim());
      if (!name || TRACKING.test(name)) continue;
      if (!this.has(name)) {
        this.fields.set(name, text);
        this.typed.set(name, `${typed}=${value}`);
      } else if (this.fields.get(name) !== text) {
        this.note(`${typed}=${value}`, say("valid_once", { name }));
      }
    }
    this.unread = new Set(this.fields.keys());
  }

  has(name) {
    return this.fields.has(name);
  }

  text(name) {
    this.unread.delete(name);
    return this.fields.get(name) ?? null;
  }

  note(part, why) {
    this.ignored.push(say("ignored_part", { text: part.slice(0, MAX_SHOWN), why }));
  }

  ignore(name, why) {
    this.unread.delete(name);
    this.note(this.typed.get(name) ?? `${name}=`, why);
  }

  // `parse` gives undefined for a text that it refuses.
  read(name, parse, why, fallback) {
    if (!this.has(name)) return fallback;
    const value = parse(this.text(name));
    if (value === undefined) this.ignore(name, why);
    return value ?? fallback;
  }

  whole(name, min, max, fallback) {
    return this.read(name, (text) => wholeNumber(text, min, max), say("valid_range", { name, min, max }), fallback);
  }

  choice(name, names, fallback) {
    const parse = (text) => names.find((each) => each === text.toLowerCase());
    return this.read(name, parse, say("valid_names", { name, names: names.join(", ") }), fallback);
  }

  // The hole is `row` and `col`, or `hole=ROW,COL`. What the address lacks comes from the example, if that fits.
  board(minK, maxK, example) {
    const k = this.whole("k", minK, maxK, example.k);
    const max = 2 ** k - 1;
    let hole = Math.max(example.row, example.col) <= max ? [example.row, example.col] : [0, 1];
    const parse = (text) => {
      const cell = text.replace(/^[([]/, "").split(",").map((part) => wholeNumber(part, 0, max));
      return cell.length === 2 && !cell.includes(undefined) ? cell : undefined;
    };
    if (this.has("row") || this.has("col")) {
      if (this.has("hole")) this.ignore("hole", say("valid_once", { name: "hole" }));
      hole = ["row", "col"].map((name, axis) => {
        if (!this.has(name)) this.ignore(name, say("valid_pair"));
        return this.whole(name, 0, max, hole[axis]);
      });
    } else {
      hole = this.read("hole", parse, say("valid_hole", { max }), hole);
    }
    return { k, row: hole[0], col: hole[1] };
  }
}

// A Chinese keyboard may type full-width digits.
export const wholeNumber = (text, min, max) => {
  const digits = text.normalize("NFKC").trim();
  const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
  return value >= min && value <= max ? value : undefined;
};

export const notice = (text = "", id = "notice") => {
  for (const notice of document.querySelectorAll(".notice[role]")) notice.textContent = notice.id === id ? text : "";
};

// The state that `read` finds in the address. A notice lists each part that was bad, or that `read` never asked for.
export const readAddress = (read) => {
  const query = new Query(location.search);
  const state = read(query);
  for (const name of query.unread) query.ignore(name, say("valid_unknown"));
  const parts = query.ignored.slice(0, MAX_PARTS).join(say("ignored_and")) + (query.ignored[MAX_PARTS] ? " …" : "");
  if (parts) notice(say("ignored", { parts }));
  return state;
};

// Older WebKit throws past 100 changes in 30 s, so past a burst, changes wait their turn: 91 at most.
const [BURST, INTERVAL] = [30, 500];
let busyUntil = 0;
let [waiting, timer] = [null, null];

function write() {
  if (waiting === null) return;
  busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL;
  try {
    history.replaceState(history.state, "", waiting + location.hash);
  } catch {
    // A sandboxed frame may not change its address. The page works without.
  }
  waiting = null;
}
addEventListener("pagehide", write);

export const writeAddress = (search) => {
  for (const link of document.querySelectorAll("a.switch")) link.search = search;
  waiting = search;
  clearTimeout(timer);
  const wait = busyUntil - performance.now() - BURST * INTERVAL;
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
};
