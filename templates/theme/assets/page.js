// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // shared/page.js
  var page = (
    /** @type {HTMLElement} */
    document.querySelector("[data-root]") ?? document.body
  );
  var { pathname } = location;
  var isShown = () => page.isConnected && location.pathname === pathname;
  var listen = (type, handle, capture = false) => addEventListener(type, (event) => isShown() && handle(event), capture);
  var stored = (use) => {
    try {
      return use();
    } catch {
      return null;
    }
  };

  // site/language-switch.js
  var KEY = "tromino-switch";
  var HEADINGS = "h2[id], h3[id]";
  var switches = new Map([...page.querySelectorAll("a.switch")].map((link) => [link, link.href]));
  var keep = (trip) => stored(() => sessionStorage.setItem(KEY, JSON.stringify(trip)));
  function ownAnchor() {
    const heading = document.getElementById(location.hash.slice(1))?.closest(HEADINGS);
    return heading ? `#${heading.id}` : location.hash;
  }
  function linksBySection() {
    let anchor = "";
    return [...page.querySelectorAll(`.prose :is(${HEADINGS}, a[href])`)].flatMap((element) => {
      if (element.matches(HEADINGS)) anchor = `#${element.id}`;
      return anchor && element.matches("a") ? { anchor, link: element } : [];
    });
  }
  function anchorFor(from) {
    const linking = linksBySection().find(({ link }) => link.pathname === from.pathname);
    const same = document.getElementById(from.hash.slice(1))?.matches(HEADINGS) ? from.hash : "";
    return linking?.anchor ?? same;
  }
  function pageForSection(usual) {
    const folder = new URL(".", usual).href;
    const isThere = ({ href }) => href.startsWith(folder) && !href.slice(folder.length).includes("/");
    const found = linksBySection().find(({ anchor, link }) => anchor === ownAnchor() && isThere(link));
    return found ? found.link.href.replace(/#.*/, "") : usual;
  }
  function followLanguageSwitch() {
    let trip = stored(() => JSON.parse(sessionStorage.getItem(KEY)));
    if (trip?.to !== location.pathname) trip = null;
    if (trip && trip.landedAt === void 0) {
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

  // site/search-dialog.js
  function keepQuery(query) {
    if (query !== history.state?.query) history.replaceState({ ...history.state, query }, "");
  }
  function offerSearch(search2) {
    const dialog = search2.content.querySelector("dialog");
    const field = dialog.querySelector("input");
    const status = dialog.querySelector("[role=status]");
    const files = [search2.dataset.index, search2.dataset.script];
    const [asked, loaded] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
    let entered = null;
    function followFirst() {
      if (loaded.size < files.length) return;
      if (dialog.open && entered === field.value) dialog.querySelector("a")?.click();
      entered = null;
    }
    function load(src) {
      asked.add(src);
      status.textContent = status.dataset.loading;
      const script = Object.assign(document.createElement("script"), { src });
      script.onload = () => {
        loaded.add(src);
        field.dispatchEvent(new Event("input"));
        followFirst();
      };
      script.onerror = () => {
        asked.delete(src);
        entered = null;
        status.textContent = status.dataset.failed;
      };
      document.head.append(script);
    }
    function open() {
      if (!dialog.isConnected) document.body.append(dialog);
      if (!dialog.open) dialog.showModal();
      field.select();
      files.filter((src) => !asked.has(src)).forEach(load);
    }
    function leave() {
      keepQuery(void 0);
      dialog.close();
    }
    function follow(result) {
      dialog.close();
      const isHere = result.href === location.href;
      keepQuery(isHere ? void 0 : field.value);
      if (isHere) setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")));
    }
    function showKeptQuery() {
      if (!history.state?.query) return;
      field.value = history.state.query;
      open();
      field.dispatchEvent(new Event("input"));
    }
    addEventListener("pageshow", showKeptQuery);
    addEventListener("popstate", () => {
      dialog.close();
      setTimeout(showKeptQuery);
    });
    const button = document.querySelector(".find");
    button.addEventListener("click", open);
    addEventListener("keydown", (event) => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || button.closest("[inert]")) return;
      event.preventDefault();
      open();
    });
    dialog.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing) leave();
    });
    dialog.addEventListener("cancel", leave);
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      entered = field.value;
      followFirst();
    });
    dialog.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
      if (target === dialog || target.closest("button")) leave();
      else if (target.closest("a") && !(ctrlKey || metaKey || shiftKey)) follow(target.closest("a"));
    });
  }

  // site/page.js
  followLanguageSwitch();
  function unfold() {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.matches("details")) target.open = true;
  }
  unfold();
  listen("hashchange", unfold);
  var search = document.querySelector("template#search");
  if (search) offerSearch(search);
  page.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link?.pathname === location.pathname && link.search !== location.search) event.stopPropagation();
  });
  function markWords(caption) {
    const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
    const terms = new RegExp(page.dataset.terms.replaceAll(" ", "|"), "g");
    for (const node of [...caption.childNodes].filter((child) => child instanceof Text)) {
      node.data = node.data.replace(/(?<=\w) (?=[形型个块种号行列层])/g, "\xA0");
      const whole = [...node.data.matchAll(terms)].map((term) => [term.index, term.index + term[0].length]);
      const words = [...segmenter.segment(node.data)].filter(({ segment }) => segment.length > 1);
      const starts = /* @__PURE__ */ new Set([...words.map(({ index }) => index), ...whole.map(([start]) => start)]);
      for (const at of [...starts].sort((a, b) => b - a)) {
        const inside = whole.some(([start, end]) => start < at && at < end);
        if (!inside && /^\p{sc=Han}{2}/u.test(node.data.slice(at - 1, at + 1))) {
          node.splitText(at).before(document.createElement("wbr"));
        }
      }
    }
  }
  if (Intl.Segmenter) page.querySelectorAll("figcaption:lang(zh)").forEach(markWords);
  var unfolded = [];
  listen("beforeprint", () => {
    unfolded = [...document.querySelectorAll("details:not([open])")];
    for (const answer of unfolded) answer.open = true;
    for (const image of document.images) image.loading = "eager";
  });
  listen("afterprint", () => {
    for (const answer of unfolded) answer.open = false;
  });
})();
