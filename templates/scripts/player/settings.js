// The viewer's fields: the size, the hole and the style.
import { byId, data, holeFields, notice, say } from "../core.js";
import { frame } from "./player.js";

const { styles } = data;

export const settings = (current, change) => {
  byId("k").onchange = ({ target }) => {
    const k = Number(target.value);
    let { row, col, style } = current();
    const notices = [];
    if (Math.max(row, col) >= 2 ** k) {
      [row, col] = [row, col].map((at) => at >> (current().k - k));
      notices.push(say("hole_moved", { row, col }));
    }
    if (k > styles[style].max_k) {
      style = "color";
      notices.push(say("style_dropped"));
    }
    change({ k, row, col, style, ...frame(current().by, null) });
    notice(notices.join(" "), "field-notice");
  };

  byId("style").onchange = ({ target: { value: style } }) =>
    change(styles[style].tiled ? { style } : { style, ...frame("step", null) });

  const showHole = holeFields(current, change);
  return (state) => {
    byId("k").value = state.k;
    showHole(state);
    for (const option of byId("style").options) option.disabled = state.k > styles[option.value].max_k;
    byId("style").value = state.style;
  };
};
