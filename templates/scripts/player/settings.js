// The viewer's fields: the size, the hole and the style.
import { byId, data, firstIndex, say, showHoleFields, watchHoleFields } from "../core.js";
import { frame } from "./frames.js";
import { marksThatFit } from "./look-options.js";

const { styles } = data;

export const settings = ({ current, change }) => {
  byId("k").onchange = ({ target }) => {
    const k = Number(target.value);
    const state = current();
    let { row, col, style } = state;
    const notices = [];
    if (k > styles[style].max_k) {
      style = "color";
      notices.push(say("style_dropped"));
    }
    if (Math.max(row, col) >= 2 ** k) {
      [row, col] = [row, col].map((at) => at >> (state.k - k));
      const first = firstIndex({ ...state, k, style }) ?? 0;
      notices.push(say("hole_moved", { row: row + first, col: col + first }));
    }
    const marks = marksThatFit(state, k);
    if (marks.highlight.length + marks.label.length < state.highlight.length + state.label.length) notices.push(say("marks_dropped"));
    change({ k, row, col, style, ...marks, ...frame(state.by, null), typing: state.typing });
    // A hole that was typed, but was off the last board, may be on this one.
    if (state.typing) byId("row").dispatchEvent(new Event("change"));
    change({ remark: notices.join(" ") });
  };

  byId("style").onchange = ({ target: { value: style } }) =>
    change(styles[style].tiled ? { style } : { style, ...frame("step", null) });

  watchHoleFields(current, change);
  return (state) => {
    byId("k").value = state.k;
    showHoleFields(state, state.remark);
    byId("first-index").textContent = firstIndex(state) ?? 0;
    for (const option of byId("style").options) option.disabled = state.k > styles[option.value].max_k;
    byId("style").value = state.style;
  };
};
