// The page's state in its address. What is read from there is checked, and only ever shown as text.
import { title } from "../drawing/figure.js";
import { isShown, listen, say } from "./basics.js";

// Mail programs and social sites add these to any link. They are nobody's mistake.
const TRACKING = /^(utm_|mc_)|clid$|^(spm|from|isappinstalled)$/;
// A link at the end of a sentence takes the punctuation with it.
const PUNCTUATION = /[\s.,;:!?)\]>'"。、”]+$/;
const REPEATABLE = ["highlight", "label"];
// The # of a colour typed as it is written, as in ?background=#0b1f3a, would start the address's fragment.
const COLOUR_MARK = /([=,])#(?=(?:[0-9a-f]{3}){1,2}(?![\w-]))/gi;
const [MAX_SHOWN, MAX_PARTS] = [40, 5];

// Each reader returns its fallback for a field that is missing or bad, and notes a bad one.
export class Query {
  constructor(search) {
    this.fields = new Map();
    this.typed = new Map();
    this.values = new Map();
    this.ignored = [];
    /** The board that is shown, if the address asked for one that there is not. @type {object | null} */
    this.instead = null;
    // An address copied from a page's source has "&amp;" for "&".
    for (const [typed, value] of new URLSearchParams(search.replace(/&(amp(;|%3B))+/gi, "&"))) {
      const [name, text] = [typed.toLowerCase().replace("-", "_"), value].map((part) => part.normalize("NFKC").replace(PUNCTUATION, "").trim());
      if (!name || TRACKING.test(name)) continue;
      if (!this.has(name)) {
        this.fields.set(name, text);
        this.typed.set(name, `${typed}=${value}`);
        this.values.set(name, [value]);
      } else if (REPEATABLE.includes(name)) {
        this.values.get(name).push(value);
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

  // Each of a field's values just as it stands, with its full stop or its raised ².
  exact(name) {
    this.unread.delete(name);
    return this.values.get(name) ?? [];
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
    const faults = this.ignored.length;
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
    const board = { k, row: hole[0], col: hole[1] };
    if (this.ignored.length > faults) this.instead = board;
    return board;
  }

  // Once all is read: a list of each part that was bad or never asked for, or "" for none.
  complaint() {
    for (const name of this.unread) this.ignore(name, say("valid_unknown"));
    const parts = this.ignored.slice(0, MAX_PARTS).join(say("ignored_and")) + (this.ignored[MAX_PARTS] ? " …" : "");
    return parts && say("ignored", { parts }) + (this.instead ? say("shown_instead", { title: title(this.instead) }) : "");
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

// The page's own address, as its query and its fragment.
function ownAddress() {
  const [, search, hash] = /^([^#]*)(.*)$/s.exec((location.search + location.hash).replace(COLOUR_MARK, "$1%23"));
  return { search, hash };
}
export const ownQuery = () => new Query(ownAddress().search);

// The state that `read` finds in the address, with a notice of what it did not use.
export const readAddress = (read) => {
  const query = ownQuery();
  const state = read(query);
  const complaint = query.complaint();
  if (complaint) notice(complaint);
  return state;
};

// Older WebKit throws past 100 changes in 30 s, so past a burst, changes wait their turn: 91 at most.
const [BURST, INTERVAL] = [30, 500];
let busyUntil = 0;
let [waiting, timer] = [null, null];

function write() {
  if (waiting === null || !isShown()) return;
  busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL;
  try {
    history.replaceState(history.state, "", waiting + ownAddress().hash);
  } catch {
    // A sandboxed frame may not change its address. The page works without.
  }
  waiting = null;
}
listen("pagehide", write);

export const writeAddress = (search) => {
  for (const link of document.querySelectorAll("a.switch")) link.search = search;
  waiting = search;
  clearTimeout(timer);
  const wait = busyUntil - performance.now() - BURST * INTERVAL;
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
};
