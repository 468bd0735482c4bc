// @ts-check
// All of "Use this figure", as one view of the player's state.
import { data, say } from "../core.js";
import { control, element, setText } from "../player/elements.js";
import { hasAnySize, loadAnySize } from "./any-size.js";
import { chosenFigure } from "./kinds.js";
import { lookFields } from "./look-fields.js";
import { markFields } from "./mark-fields.js";
import { share } from "./share.js";

/** @type {(store: import("../player/state.js").Store, example: import("../player/state.js").State) => import("../player/state.js").View} */
export function maker(store, example) {
  const section = element("share");
  // The snippets of 1.1.0 link to their Picture by the fragment, as in #kind-tree.
  const named = control(location.hash.slice(1));
  if (named?.name === "kind") {
    history.replaceState(history.state, "", "#use");
    element("use").scrollIntoView();
    queueMicrotask(() => store.change({ kind: named.value }));
  }
  // A link to this section passes the top of the page, where a fault of its address would be told.
  if (section.contains(named)) (named.matches("h2") ? named : element("use")).after(element("notice"));
  element("kinds").onchange = ({ target }) => store.change({ kind: /** @type {HTMLInputElement} */ (target).value });

  const views = [share(store, example), lookFields(store), markFields(store)];
  return (state) => {
    control(`kind-${state.kind}`).checked = true;
    const isWaiting = Boolean(data.views[state.kind]?.of_any_size) && !hasAnySize();
    section.classList.toggle("waiting", isWaiting);
    setText(element("loading"), isWaiting ? say("loading") : "");
    if (isWaiting) {
      loadAnySize().then(() => store.change({}), () => setText(element("loading"), say("not_loaded")));
      return;
    }
    const chosen = chosenFigure(state);
    for (const show of views) show(state, chosen);
  };
}
