// The player alone, in a frame or on the whole screen, where a presenter's clicker drives it.
import { byId, isFrame, listen } from "../core.js";
import { showsCode } from "./state.js";
import { followHost, surround } from "./surround.js";

const MOVES = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const JUMPS = { Home: 0, End: Infinity };

export const alone = ({ current, change }, transport) => {
  const [player, button] = [byId("player"), byId("full-screen")];
  const isFramed = player.classList.contains("alone");
  let byTab = false;
  let hasBegun = false;
  // In a frame, the first click only brings the keyboard here.
  let hasKeyboard = window.top === window;
  let openedOn = current();

  function fill(on) {
    button.setAttribute("aria-pressed", on);
    if (isFramed) return;
    player.classList.toggle("alone", on);
    // What the player covers must be out of the keyboard's reach.
    for (let inner = player; inner !== document.body; inner = inner.parentElement) {
      for (const other of inner.parentElement.children) other.inert = on && other !== inner;
    }
    byId("board").setAttribute("aria-label", byId("board").dataset[on ? "labelAlone" : "label"]);
    hasBegun = false;
    if (on) openedOn = current();
    show(current());
  }

  function show(state) {
    surround(player, state);
    player.classList.toggle("coding", showsCode(state));
    byId("show-code").setAttribute("aria-pressed", showsCode(state));
    byId("hole-back").hidden = state.row === openedOn.row && state.col === openedOn.col;
    if (byId("hole-back").hidden) openedOn = state;
  }

  // An iPhone has no full screen, so there the player only covers the window.
  function toggle() {
    const on = button.getAttribute("aria-pressed") !== "true";
    fill(on);
    if (on) player.requestFullscreen?.().catch(() => fill(!isFramed));
    else if (document.fullscreenElement) document.exitFullscreen();
    (on ? player : button).focus({ preventScroll: true });
  }

  // A control keeps its own keys only for someone who came to it by Tab, and may have no other way.
  function belongsToControl({ key, target, shiftKey }) {
    if (key.startsWith("Page")) return false;
    if (target === byId("board")) return shiftKey && key.startsWith("Arrow");
    return byTab && target.matches(key === " " ? "button, select" : "select, input");
  }

  function press(event) {
    const { key } = event;
    if (key === "Tab") byTab = true;
    hasKeyboard = true;
    if (!player.classList.contains("alone") || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === "Escape" && button.getAttribute("aria-pressed") === "true") return toggle();
    if (!(key in MOVES || key in JUMPS) || belongsToControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
    // Firefox presses a focused button when Space comes up, whatever became of its going down.
    if (key === " " && event.target.matches("button, select")) player.focus({ preventScroll: true });
    const by = key === " " && event.shiftKey ? -1 : MOVES[key];
    // A talk that opens on the finished board starts from the empty one. One press too many at its end does nothing.
    if (by === 1 && !hasBegun && !isFrame(current())) transport.jump(0);
    else if (by) transport.move(by);
    else transport.jump(JUMPS[key]);
    hasBegun = true;
  }

  listen("keydown", press, true);
  // A theme's own shortcuts must not end a talk: Material turns the page on ".", which is a clicker's key for a blank screen.
  player.addEventListener("keydown", (event) => player.classList.contains("alone") && event.stopPropagation());
  // With instant navigation, Back would leave the theme's header out of reach. By then the address is another page's.
  addEventListener("popstate", () => !isFramed && player.isConnected && player.classList.contains("alone") && toggle());
  listen("pointerdown", () => (byTab = hasBegun = false));
  listen("fullscreenchange", () => fill(document.fullscreenElement === player));
  button.onclick = toggle;
  button.hidden = isFramed && !document.fullscreenEnabled;
  if (isFramed) followHost(change);
  listen("click", () => (hasKeyboard = true));
  listen("blur", () => (hasKeyboard = window.top === window));
  byId("show-code").onclick = () => change({ show: showsCode(current()) ? "board" : "code" });
  byId("hole-back").onclick = () => {
    const { row, col, by, line } = openedOn;
    // Moving the hole began another run of the program, so this goes back to the place in the first.
    change({ row, col, ...(by === "line" && current().by === by && { line }) });
    byId("board").focus();
  };
  return { show, takesClick: () => hasKeyboard };
};
