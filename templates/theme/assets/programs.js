// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var byId = /* @__PURE__ */ shared("byId");
  var stored = /* @__PURE__ */ shared("stored");

  // site/programs.js
  var KEY = "tromino-program";
  var tabs = [...document.querySelectorAll("#programs [role=tab]")];
  var panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
  function show(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).hidden = tab !== chosen;
    }
  }
  function choose(tab) {
    show(tab);
    tab.focus();
    stored(() => localStorage.setItem(KEY, tab.id));
  }
  tabs.forEach((tab, at) => {
    const panel = panelOf(tab);
    panel.setAttribute("role", "tabpanel");
    tab.onclick = () => choose(tab);
    tab.onkeydown = (event) => {
      const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (next === void 0 || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(tabs.at(next % tabs.length));
    };
    if (location.protocol === "file:") {
      const file = new Blob([panel.querySelector("code").textContent], { type: "application/octet-stream" });
      panel.querySelector("[download]").href = URL.createObjectURL(file);
    }
  });
  var remembered = stored(() => localStorage.getItem(KEY));
  show(tabs.find((tab) => tab.id === remembered) ?? tabs[0]);
})();
