// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // search/words.js
  var WORD = new RegExp(
    [
      /\p{sc=Han}/u,
      // Chinese has no spaces, so each character counts as a word.
      /\d+ ?[x×*] ?\d+/u,
      // 8x8, 8 × 8
      /[\da-z]\^[\da-z]/u,
      // 2^k, n^2
      /c(?:\+\+|＋＋|#)/u,
      /(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:['’][a-z]+)?/u
      // Golomb's, can't
    ].map(({ source }) => source).join("|"),
    "giu"
  );
  var AMERICAN = [
    [/(?<=..)our/, "or"],
    // colouring, but not four
    [/(?<=..)tre(?=s?$)/, "ter"],
    // centre
    [/(?<=...[iy])s(?=e[sd]?$|ing$|ations?$)/, "z"],
    // visualise, analysed
    [/(?<=..en)c(?=e[sd]?$|ing$)/, "s"],
    // licence
    [/^grey/, "gray"]
  ];
  var PLURAL = /(?<=..[^su])s$/;
  var VERB_ENDING = /(?<=[aeiouy].*)(?:ing|(?<!e)ed)$/;
  var OTHER_ENDING = /(?<=....)(?:ation|ate|ion|ively|ive|ity|ness|ly)$/;
  var SHORT = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
  function keyOf(word) {
    let key = word.normalize("NFKC").toLowerCase().replace(/['’]s$|['’]/, "").replace(/ ?[x×*] ?(?=\d)/, "x");
    key = key.replace("^n", "^k");
    if (!/^[a-z]{3,}$/.test(key)) return key;
    for (const [british, american] of AMERICAN) key = key.replace(british, american);
    key = key.replace(PLURAL, "").replace(/(?<=..)ie[d]?$/, "y");
    if (VERB_ENDING.test(key)) key = `${key.replace(VERB_ENDING, "")}e`;
    key = key.replace(OTHER_ENDING, "").replace(/(?<=....)ular$/, "le");
    if (key.endsWith("e") && !SHORT.test(key.slice(0, -1))) key = key.slice(0, -1);
    return key.replace(/(?<=..)(.)\1$/, "$1");
  }
  var wordsOf = (text) => [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ key: keyOf(word), start: index, end: index + word.length }));
  var phraseOf = (words) => ` ${words.map(({ key }) => key).join(" ")} `;
  var phraseIn = (text) => phraseOf(wordsOf(text));
  var isChinese = (text) => /\p{sc=Han}/u.test(text);

  // search/excerpt.js
  function placesOf(text, terms) {
    const words = wordsOf(text);
    return terms.flatMap(({ phrase, others }) => [phrase, ...others]).flatMap((phrase) => {
      const keys = phrase.trim().split(" ");
      const startsIt = (n) => words[n].key === keys[0] && phraseOf(words.slice(n, n + keys.length)) === phrase;
      return [...words.keys()].filter(startsIt).map((n) => [words[n].start, words[n + keys.length - 1].end]);
    });
  }
  function marked(tag, text, terms) {
    const element = document.createElement(tag);
    let done = 0;
    for (const [start, end] of placesOf(text, terms).sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
      if (start < done) continue;
      element.append(text.slice(done, start), Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) }));
      done = end;
    }
    element.append(text.slice(done));
    return element;
  }
  function excerpt(texts, terms) {
    const text = texts.find((each) => placesOf(each, terms).length) ?? texts[0];
    const reach = isChinese(text) ? 20 : 45;
    const start = Math.max(0, (placesOf(text, terms)[0]?.[0] ?? 0) - reach);
    const end = start + 3 * reach;
    let part = text.slice(start, end);
    if (start) part = `\u2026${part.replace(/^\w{0,12} /, "")}`;
    return end < text.length ? `${part.replace(/ \w{0,12}$/, "")}\u2026` : part;
  }

  // search/query.js
  var LONGEST_NAME = 8;
  var SHORTEST_START = 3;
  var SHORTEST_MISSPELT = 5;
  var segmenter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });
  function differByOneSlip(a, b) {
    let same = 0;
    while (same < a.length && a[same] === b[same]) same++;
    const [x, y] = [a.slice(same), b.slice(same)];
    return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x[1] + x[0] + x.slice(2) === y;
  }
  var Vocabulary = class {
    /**
     * @param {string} text All that the site says.
     * @param {string[][]} synonyms Each is a list of names for one thing.
     * @param {string[]} fillers Words that say nothing of the subject, such as "what" and "the".
     */
    constructor(text, synonyms, fillers) {
      this.synonyms = /* @__PURE__ */ new Map();
      for (const names of synonyms.map((each) => each.map(phraseIn))) {
        for (const name of names) this.synonyms.set(name, [...this.synonyms.get(name) ?? [], ...names]);
      }
      this.fillers = new Set(fillers.map(phraseIn));
      const spellings = new Set(`${text} ${synonyms.flat().join(" ")}`.toLowerCase().match(/[a-z]+/g));
      this.spellings = [...spellings].map((spelling) => [spelling, phraseIn(spelling)]);
    }
    /**
     * The English words that may be meant by one that the site lacks: it is half typed, or else misspelt.
     * @param {string} typed
     */
    guesses(typed) {
      const [word, phrase] = [typed.toLowerCase(), phraseIn(typed)];
      if (word.length < SHORTEST_START || this.spellings.some(([, known]) => known === phrase)) return [];
      let near = this.spellings.filter(([known]) => known.startsWith(word));
      if (!near.length && word.length >= SHORTEST_MISSPELT) near = this.spellings.filter(([known]) => differByOneSlip(word, known));
      return near.map(([, known]) => known);
    }
    /**
     * "The time complexity?" has the terms "The" and "time complexity". 时间复杂度是多少 has 时间复杂度 and 是多少.
     * @param {string} query
     * @returns {Term[]}
     */
    termsOf(query) {
      const ends = new Set(segmenter && [...segmenter.segment(query)].map(({ index }) => index));
      const terms = [];
      for (const words = wordsOf(query); words.length; ) {
        let length = this.nameLength(words) || 1;
        const goesOn = () => ends.size && isChinese(words[length]?.key ?? "") && !ends.has(words[length].start);
        if (length === 1) while (goesOn()) length++;
        const isLeftOver = (n) => isChinese(words[n]?.key ?? "") && !this.nameLength(words.slice(n)) && (!words[n + 1] || ends.has(words[n + 1].start));
        if (isLeftOver(0)) while (isLeftOver(length) && words[length].start === words[length - 1].end) length++;
        const taken = words.splice(0, length);
        const [typed, phrase] = [query.slice(taken[0].start, taken[length - 1].end), phraseOf(taken)];
        const meant = [phrase, ...this.guesses(typed)].flatMap((each) => this.synonyms.get(each) ?? each);
        const others = [...new Set(meant)].filter((each) => each !== phrase);
        terms.push({ typed, phrase, others, isFiller: this.fillers.has(phrase) });
      }
      return terms;
    }
    /**
     * How many of the first words make the longest name or filler that we know, or 0.
     * @param {import("./words.js").Word[]} words
     */
    nameLength(words) {
      const isName = (phrase) => this.synonyms.has(phrase) || this.fillers.has(phrase);
      let length = Math.min(LONGEST_NAME, words.length);
      while (length && !isName(phraseOf(words.slice(0, length)))) length--;
      return length;
    }
  };

  // search/ranking.js
  var POINTS = { heading: 2, wholeHeading: 3, defines: 5, above: 1, text: 2, code: 0.3 };
  var FOR_A_SYNONYM = 0.8;
  var FOR_TERMS_IN_ORDER = 0.5;
  var LEAST_SHARE = 0.4;
  var USUAL_LENGTH = 600;
  var sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  function pointsFor({ phrases: { heading, address, defines, above, text, code } }, phrase) {
    const mentions = text.split(phrase).length - 1;
    const inText = POINTS.text * mentions / (mentions + 0.5 + 0.5 * text.length / USUAL_LENGTH);
    const inName = (name) => name.includes(phrase) ? POINTS.heading + POINTS.wholeHeading * phrase.length / name.length : 0;
    const defined = defines.includes(phrase) ? POINTS.defines : 0;
    const inCode = code.includes(phrase) ? POINTS.code : 0;
    return inText + inCode + Math.max(inName(heading), inName(address), defined, above.includes(phrase) ? POINTS.above : 0);
  }
  var Searcher = class {
    /** @param {Index} index */
    constructor({ pages, synonyms, fillers }) {
      this.entries = pages.flatMap(
        ({ path, sections }) => sections.map((section) => {
          const { id, headings, defines, text, code } = section;
          const address = id || path.replace(/(\/index)?\.html$/, "").replace(/.*\//, "");
          const phrases = {
            heading: phraseIn(headings[headings.length - 1]),
            above: phraseIn(headings.slice(0, -1).join(" ")),
            address: phraseIn(address),
            defines: defines.map(phraseIn),
            text: phraseIn(text),
            code: phraseIn(code)
          };
          return { ...section, path, phrases };
        })
      );
      const everything = this.entries.flatMap(({ path, id, headings, text, code }) => [path, id, ...headings, text, code]);
      this.vocabulary = new Vocabulary(everything.join(" "), synonyms, fillers);
    }
    /**
     * Each entry's points for a term, and the term's worth: the fewer sections have it, the more it tells.
     * @param {Pick<Term, "phrase" | "others">} term
     */
    weigh({ phrase, others }) {
      const points = this.entries.map(
        (entry) => Math.max(pointsFor(entry, phrase), ...others.map((other) => FOR_A_SYNONYM * pointsFor(entry, other)))
      );
      const holders = points.filter(Boolean).length;
      return { points, worth: holders && Math.sqrt(Math.log(1 + this.entries.length / holders)) };
    }
    /**
     * A result may lack some terms, and says which. One that the site lacks is worth nothing.
     * @param {string} query
     * @returns {Result[]}
     */
    find(query) {
      const typed = this.vocabulary.termsOf(query);
      const telling = typed.filter(({ isFiller }) => !isFiller);
      const distinct = new Map((telling.length ? telling : typed).map((term) => [term.phrase, term]));
      const terms = [...distinct.values()].map((term) => ({ ...term, ...this.weigh(term) }));
      const byWorth = [...terms].sort((a, b) => b.worth - a.worth);
      const neighbours = terms.length > 1 ? typed.slice(1).map(({ phrase }, n) => typed[n].phrase + phrase.trimStart()) : [];
      const pairs = [...new Set(neighbours)].map((phrase) => this.weigh({ phrase, others: [] }));
      const whole = sum(terms.map(({ worth }) => worth));
      const results = this.entries.flatMap((entry, n) => {
        const held = byWorth.filter(({ points }) => points[n]);
        const share = held.length && sum(held.map(({ worth }) => worth)) / whole;
        if (share < LEAST_SHARE) return [];
        const [single, paired] = [held, pairs].map((all) => sum(all.map(({ points, worth }) => points[n] * worth)));
        const score = entry.weight * share ** 2 * (single + FOR_TERMS_IN_ORDER * paired);
        return { entry, score, held, missing: terms.filter(({ points }) => !points[n]) };
      });
      return results.sort((a, b) => b.score - a.score);
    }
  };

  // site/search.js
  var MOST_SHOWN = 30;
  var dialog = document.querySelector("dialog.search");
  var field = dialog.querySelector("input");
  var status = dialog.querySelector("[role=status]");
  var list = dialog.querySelector("ol");
  var searcher;
  function itemFor({ entry: { path, id, headings, text, code }, held, missing }) {
    const link = document.createElement("a");
    link.href = document.body.dataset.root + path.split("/").map(encodeURIComponent).join("/");
    if (id) link.hash = id;
    link.append(marked("strong", headings.join(" \u203A "), held), marked("span", excerpt([text, code], held), held));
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
})();
