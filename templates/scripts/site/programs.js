// The lesson's programs: a tab for each language, and the reader's choice kept for the next visit.
import { byId, chooseProgram, chosenProgram, listen, whenProgramChosen } from "../core.js";

const tabs = [...document.querySelectorAll("#programs [role=tab]")];
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));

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
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(tabs.at(next % tabs.length));
  };
  // From file://, browsers open a linked file instead of saving it.
  if (location.protocol === "file:") {
    const file = new Blob([panel.querySelector("code").textContent], { type: "application/octet-stream" });
    panel.querySelector("[download]").href = URL.createObjectURL(file);
  }
});

whenProgramChosen(show);
show(chosenProgram());

// An address may name a program behind another's tab. To follow it is not to choose that language.
function showNamed() {
  const tab = tabs.find((each) => `#${panelOf(each).id}` === location.hash);
  if (!tab) return;
  show(tab.id.replace("tab-", ""));
  panelOf(tab).scrollIntoView();
}
showNamed();
listen("hashchange", showNamed);
