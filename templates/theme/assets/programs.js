// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var byId = /* @__PURE__ */ shared("byId");
  var chooseProgram = /* @__PURE__ */ shared("chooseProgram");
  var chosenProgram = /* @__PURE__ */ shared("chosenProgram");
  var listen = /* @__PURE__ */ shared("listen");
  var whenProgramChosen = /* @__PURE__ */ shared("whenProgramChosen");

  // site/programs.js
  var tabs = [...document.querySelectorAll("#programs [role=tab]")];
  var panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
  function show(program) {
    const chosen = tabs.find((tab) => tab.id === `tab-${program}`) ?? tabs[0];
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).hidden = tab !== chosen;
    }
  }
  function choose(tab) {
    chooseProgram(tab.id.replace("tab-", ""));
    tab.focus();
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
  whenProgramChosen(show);
  show(chosenProgram());
  function showNamed() {
    const tab = tabs.find((each) => `#${panelOf(each).id}` === location.hash);
    if (!tab) return;
    show(tab.id.replace("tab-", ""));
    panelOf(tab).scrollIntoView();
  }
  showNamed();
  listen("hashchange", showNamed);
})();
