// @ts-check
// The look's fields: the colours, the background, the indices and the hole's label.
import { data, inksOf, PLAIN_LOOK, say } from "../core.js";
import { control, element, setText } from "../player/elements.js";
import { holeLabelOf } from "../player/look-options.js";

const TILE_COLOURS = ["tile-colour-0", "tile-colour-1", "tile-colour-2"];

/** @param {string} id */
const radiosIn = (id) => [...element(id).querySelectorAll("input")];

/** @param {import("../player/state.js").Store} store @returns {import("../player/state.js").View} */
export function lookFields({ current, change }) {
  const fold = /** @type {HTMLDetailsElement} */ (element("look"));
  fold.ontoggle = () => change({ isMaking: fold.open });

  /** The tiles' colours as they are now, even if the style shows none. */
  const tileColours = () => {
    const { checker, levels } = inksOf({ ...current(), style: data.styles[current().style].coloured ? current().style : "color" });
    return [...checker, ...levels];
  };
  for (const radio of radiosIn("palettes")) radio.onchange = () => change({ colors: radio.value ? radio.value.split(",") : [] });
  for (const radio of radiosIn("backgrounds")) radio.onchange = () => change({ background: radio.value });
  TILE_COLOURS.forEach((id, at) => {
    control(id).oninput = () => change({ colors: tileColours().map((colour, place) => (place === at ? control(id).value : colour)) });
  });
  control("paper-colour").oninput = () => change({ background: control("paper-colour").value });
  control("frame-colour").oninput = () => change({ frame_color: control("frame-colour").value });
  control("indices").onchange = () => {
    const { value } = control("indices");
    change({ indices: value === "none" ? value : value ? Number(value) : null });
  };
  control("hole-label").oninput = () => {
    const { value } = control("hole-label");
    const label = value.trim() ? holeLabelOf(value) : PLAIN_LOOK.hole_label;
    change({ hole_label: label ?? PLAIN_LOOK.hole_label, badHoleLabel: label ? null : value });
  };
  control("plain-look").onclick = () => change({ ...PLAIN_LOOK, badHoleLabel: null });

  return (state) => {
    if (!state.isMaking) return;
    for (const radio of radiosIn("palettes")) radio.checked = radio.value === `${state.colors}`;
    for (const radio of radiosIn("backgrounds")) radio.checked = radio.value === state.background;
    const { paper, accent } = inksOf(state);
    const values = {
      ...Object.fromEntries(TILE_COLOURS.map((id, at) => [id, tileColours()[at]])),
      "paper-colour": paper ?? PLAIN_LOOK.background,
      "frame-colour": accent,
      indices: `${state.indices ?? ""}`,
    };
    for (const [id, value] of Object.entries(values)) if (control(id).value !== value) control(id).value = value;
    const label = control("hole-label");
    if (label !== document.activeElement) label.value = state.badHoleLabel ?? (state.hole_label === PLAIN_LOOK.hole_label ? "" : state.hole_label);
    label.setAttribute("aria-invalid", `${state.badHoleLabel !== null}`);
    const why = say("valid_hole_label", { max: data.limits.holeLabel });
    setText(element("look-notice"), state.badHoleLabel === null ? "" : say("not_used", { why }));
  };
}
