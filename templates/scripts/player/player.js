// The transport: play, pause, step and scrub.
import { byId, data, isFrame, isShown, say, tileCount } from "../core.js";
import { converted, endOf, frameAt, positionOf } from "./frames.js";
import { lineAfterCall, lineAfterReturn } from "./trace.js";

const FRAME_MS = 40;
// The buttons that only line by line has, and where each leads.
const LEAPS = { "step-over": lineAfterCall, "step-out": lineAfterReturn };

export const player = ({ current, change }) => {
  let timer = null;
  const end = () => endOf(current());
  const position = () => positionOf(current());
  const canPlay = () => data.styles[current().style].tiled;
  const leaps = Object.keys(LEAPS);

  function go(to) {
    if (canPlay()) change({ ...frameAt(current(), to), left: null });
  }

  function setTimer(next) {
    clearTimeout(timer);
    timer = next;
    byId("player").classList.toggle("playing", timer !== null);
    byId("play").lastElementChild.textContent = say(timer === null ? "play" : "pause");
    // A screen reader could not keep up with a sentence a frame.
    byId("told").setAttribute("aria-live", timer === null ? "polite" : "off");
  }

  // At 1x there is a frame a second. At high speeds, one frame places several tiles.
  function run() {
    const { speed, by } = current();
    const stride = by === "level" ? 1 : Math.ceil((speed * FRAME_MS) / 1000);
    const tick = () => {
      if (!isShown()) return;
      go(position() + stride);
      if (isFrame(current())) run();
    };
    setTimer(setTimeout(tick, Math.max(FRAME_MS, (1000 * stride) / speed)));
  }

  function play() {
    if (position() === end()) go(0);
    run();
  }

  function jump(to) {
    setTimer(null);
    go(to);
  }
  const move = (by) => jump(position() + by);

  byId("first").onclick = () => jump(0);
  byId("back").onclick = () => move(-1);
  byId("forward").onclick = () => move(1);
  byId("last").onclick = () => jump(Infinity);
  byId("position").oninput = ({ target }) => jump(target.valueAsNumber);
  byId("play").onclick = () => (timer === null ? play() : setTimer(null));
  byId("speed").onchange = ({ target }) => {
    change({ speed: target.value });
    if (timer !== null) run();
  };
  byId("by").onchange = ({ target: { value: by } }) => {
    const state = current();
    setTimer(null);
    // Going to levels and back would otherwise lose the tile.
    const left = state.left ?? frameAt(state, position());
    change({ ...converted({ ...state, ...left }, by), left, ...(by === "line" && { show: null }) });
  };
  for (const id of leaps) byId(id).onclick = () => isFrame(current()) && jump(LEAPS[id](current(), current().line));

  function show(state) {
    if (!isFrame(state)) setTimer(null);
    const at = canPlay() ? position() : 0;
    const isByTile = state.by === "step" || state.by === "split";
    const numbers = isByTile ? { at: state.step ?? 0, last: tileCount(state.k) } : { at, last: end() - 1 };
    const kind = state.view === "cut" ? "cut" : isByTile ? "step" : state.by;
    const counter = say(at === end() ? "at_end" : `at_${kind}`, numbers);
    Object.assign(byId("position"), { max: end(), value: at }).setAttribute("aria-valuetext", counter);
    byId("counter").textContent = counter;
    byId("by").value = state.by;
    byId("speed").value = state.speed;
    for (const id of leaps) byId(id).parentElement.hidden = state.by !== "line";
    for (const id of ["first", "back", "play", "forward", "last", "position", "by"]) byId(id).disabled = !canPlay();
    // Not `disabled` at the ends, or the button under the keyboard's focus would lose it.
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", at === 0);
    for (const id of ["forward", "last", ...leaps]) byId(id).setAttribute("aria-disabled", !isFrame(state));
  }

  return { show, play, jump, move };
};
