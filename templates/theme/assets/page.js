// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // shared/page.js
  var page = (
    /** @type {HTMLElement} */
    document.querySelector("[data-root]") ?? document.body
  );
  var isShown = () => page.isConnected;
  var listen = (type, handle, capture = false) => addEventListener(type, (event) => isShown() && handle(event), capture);

  // site/search-dialog.js
  function offerSearch(search2, reveal2) {
    const dialog = search2.content.querySelector("dialog");
    const field = dialog.querySelector("input");
    const status = dialog.querySelector("[role=status]");
    const wanted = /* @__PURE__ */ new Set([search2.dataset.index, search2.dataset.script]);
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
      event.stopPropagation();
      if (event.key === "Escape" && !event.isComposing) dialog.close();
    });
    dialog.addEventListener("submit", (event) => event.preventDefault());
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target.closest("a, button")) dialog.close();
      if (target.closest("a")?.href === location.href) setTimeout(reveal2);
    });
  }

  // site/page.js
  function carryState() {
    for (const link of document.querySelectorAll("a.switch")) {
      link.search = location.search;
      link.hash = location.hash;
    }
  }
  carryState();
  listen("hashchange", carryState);
  function reveal() {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.matches("details")) target.open = true;
    if (target?.matches("[role=tabpanel]")) {
      document.querySelector(`[role=tab][aria-controls="${CSS.escape(target.id)}"]`)?.click();
      target.scrollIntoView();
    }
  }
  reveal();
  listen("hashchange", reveal);
  var search = document.querySelector("template#search");
  if (search) offerSearch(search, reveal);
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
