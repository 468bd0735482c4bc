// The transport: play, pause, step and scrub. Its state is a figure, `by` and `speed`.
// Position 0 is the empty board. The finished board, which has no frame, comes after the last tile.
import { byId, callAt, data, isFrame, say, tileCount } from "../core.js";

const FRAME_MS = 40;
const FINISHED = { view: "board", step: null, level: null, cut: false };

// The ways of advancing: how many positions come before the finished board, and the frame at each.
const WAYS = {
  step: { last: (k) => tileCount(k), frame: (at) => ({ step: at }), position: ({ step }) => step },
  split: {
    last: (k) => 2 * tileCount(k),
    frame: (at) => (at ? { view: "split", step: Math.ceil(at / 2), cut: at % 2 === 1 } : { step: 0 }),
    position: ({ step, cut }) => 2 * step - cut,
  },
  level: { last: (k) => k, frame: (at) => ({ level: at }), position: ({ level }) => level },
};

// The fields of the state that show tile or level `number`, or with null the finished board.
export const frame = (by, number, cut = false) => {
  const at = by === "split" && number ? 2 * number - cut : number;
  return { ...FINISHED, by, ...(number === null ? {} : WAYS[by].frame(at)) };
};

export const player = (current, change) => {
  let timer = null;
  // The tile that was showing when Advance changed to levels, until the player moves on.
  let left = null;
  const way = () => WAYS[current().by];
  const end = () => way().last(current().k) + 1;
  const position = () => (isFrame(current()) ? way().position(current()) : end());
  const canPlay = () => data.styles[current().style].tiled;

  function go(to) {
    left = null;
    if (canPlay()) change({ ...FINISHED, ...(to < end() ? way().frame(Math.max(0, to)) : {}) });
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
    const { k, step, level, cut } = current();
    setTimer(null);
    if (step !== null && left?.step !== step) left = { k, step, cut };
    if (left?.k !== k || !isFrame(current())) left = null;
    // Level N starts with tile N, since the recursion goes straight down before it goes across.
    if (by === "level") change(frame(by, step && callAt(current()).level));
    else change(frame(by, left?.step ?? level, left?.cut));
  };

  function show(state) {
    if (!isFrame(state)) setTimer(null);
    const at = canPlay() ? position() : 0;
    const numbers = state.by === "level" ? { at, last: state.k } : { at: state.step ?? 0, last: tileCount(state.k) };
    const kind = state.cut ? "cut" : state.by === "level" ? "level" : "step";
    const counter = say(at === end() ? "at_end" : `at_${kind}`, numbers);
    Object.assign(byId("position"), { max: end(), value: at }).setAttribute("aria-valuetext", counter);
    byId("counter").textContent = counter;
    byId("by").value = state.by;
    byId("speed").value = state.speed;
    for (const id of ["first", "back", "play", "forward", "last", "position", "by"]) byId(id).disabled = !canPlay();
    // Not `disabled` at the ends, or the button under the keyboard's focus would lose it.
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", at === 0);
    for (const id of ["forward", "last"]) byId(id).setAttribute("aria-disabled", !isFrame(state));
  }

  return { show, play, jump, move };
};
