// @ts-check
// A size's page: the large board, the three questions and the thumbnails all show one state, which the address holds.
import { data, listen, notice, readAddress, say, writeAddress } from "../core.js";
import { showChain, showDifference, showTwins } from "./answers.js";
import { picker } from "./picker.js";
import { drawn, fileOf, symmetryPicture, viewerQuery } from "./pictures.js";
import { rowQuery } from "./row-page.js";
import { addressOf, fieldsOf, opposite, part, queryOf, readState } from "./state.js";
import { showThumbnails } from "./thumbnails.js";

/** @typedef {import("./state.js").State} State */

const QUESTIONS = ["chain", "compare", "symmetry"];

/** @param {State} state */
function showLinks(state) {
  const { k, row, col, style } = state;
  const played = style !== "color" && data.styles[style].tiled ? style : null;
  part("watch").search = queryOf({ k, row, col, style: played, step: 0 });
  part("use").search = viewerQuery(state, state);
  part("file").href = fileOf(state, state);
  part("its-row")?.setAttribute("href", `k${k}-r${row}.html${rowQuery({ ...state, distinct: false })}#c${col}`);
  for (const link of part("shelf").querySelectorAll(".rows a")) {
    link.search = rowQuery(state);
    link.classList.toggle("chosen", Number(link.dataset.inRow) === row);
  }
  for (const link of part("sizes").children) {
    const isReadable = link.dataset.k <= data.styles[style].max_k;
    link.search = queryOf(fieldsOf({ ...state, style: isReadable ? style : "color" }));
  }
}

export function startSizePage() {
  const sample = { row: Number(part("finder").dataset.row), col: Number(part("finder").dataset.col) };
  /** @returns {State} */
  const read = () => readAddress((/** @type {import("../core.js").Query} */ query) => readState(query, sample));
  let state = read();

  const showBoard = picker("", () => ({ k: state.k, row: state.row, col: state.col }), change);
  const showOther = picker("other-", () => ({ k: state.k, ...state.other }), (other) => change({ other }));
  const zooms = part("finder").querySelectorAll(".zoom");

  function show() {
    const { row, col, view, other, zoom } = state;
    const hole = { row, col };
    for (const name of QUESTIONS) part(`about-${name}`).open = view === name;
    showBoard(view === "symmetry" ? symmetryPicture(state, hole) : drawn(state, hole, other), zoom);
    if (view === "chain") showChain(state);
    if (view === "symmetry") showTwins(state, change);
    if (view === "compare") {
      showOther(drawn(state, other, hole), zoom);
      showDifference(state);
    }
    for (const button of zooms) button.setAttribute("aria-pressed", zoom);
    part("style").value = state.style;
    part("found").textContent = say("hole_at", hole);
    showLinks(state);
    showThumbnails(state, hole);
  }

  /** @param {Partial<State>} fields */
  function change(fields) {
    state = { ...state, ...fields };
    notice();
    writeAddress(addressOf(state));
    show();
  }

  for (const name of QUESTIONS) {
    const question = part(`about-${name}`);
    question.ontoggle = () => {
      // It also fires after `show` has opened or closed a question.
      if (question.open === (state.view === name)) return;
      // The search leads to a question by its anchor, which would open it again after Back or a reload.
      if (location.hash.startsWith("#about-")) history.replaceState(history.state, "", location.pathname + location.search);
      const isSameHole = state.other.row === state.row && state.other.col === state.col;
      change({ view: question.open ? name : "board", other: isSameHole ? opposite(state) : state.other });
      // The answer that has closed may have been above this one.
      question.firstElementChild.scrollIntoView({ block: "nearest" });
    };
  }
  for (const button of zooms) button.onclick = () => change({ zoom: !state.zoom });
  part("style").onchange = () => change({ style: part("style").value });
  part("distinct").onchange = () => change({ distinct: part("distinct").checked });
  part("see-distinct").onclick = () => {
    change({ distinct: true });
    part("all").scrollIntoView();
    part("distinct").focus({ preventScroll: true });
  };
  // A link within the page leaves an entry in the history, with the state of that time.
  listen("popstate", () => {
    state = read();
    show();
  });
  show();
}
