// @ts-check
// The look's fields: the colours, the background, the indices and the hole's label.
import { data, inksOf, PLAIN_LOOK, say } from "../core.js";
import { control, element, setText } from "../player/elements.js";
import { choiceOf, labelFault, oneLine } from "../player/look-options.js";

const TILE_COLOURS = ["tile-colour-0", "tile-colour-1", "tile-colour-2"];
const CHOICES = /** @type {(keyof typeof PLAIN_LOOK)[]} */ (Object.keys(data.choiceOptions));

/** @param {string} id */
const radiosIn = (id) => [...element(id).querySelectorAll("input")];

/** @param {import("../player/state.js").Store} store @returns {import("./kinds.js").View} */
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
  for (const name of data.colourOptions) control(name).oninput = () => change({ [name]: control(name).value });
  for (const name of CHOICES) control(name).onchange = () => change({ [name]: control(name).value ? choiceOf(control(name).value) : PLAIN_LOOK[name] });
  control("hole-label").oninput = () => {
    const { value } = control("hole-label");
    const label = oneLine(value) || PLAIN_LOOK.hole_label;
    change(labelFault(label, true) ? { hole_label: PLAIN_LOOK.hole_label, badHoleLabel: value } : { hole_label: label, badHoleLabel: null });
  };
  control("plain-look").onclick = () => change({ ...PLAIN_LOOK, badHoleLabel: null });

  return (state, { leftOut }) => {
    if (!state.isMaking) return;
    for (const radio of radiosIn("palettes")) radio.checked = radio.value === `${state.colors}`;
    for (const radio of radiosIn("backgrounds")) radio.checked = radio.value === state.background;
    const { paper, accent } = inksOf(state);
    const values = {
      ...Object.fromEntries(TILE_COLOURS.map((id, at) => [id, tileColours()[at]])),
      "paper-colour": paper ?? PLAIN_LOOK.background,
      // A colour that is not chosen is the style's accent.
      ...Object.fromEntries(data.colourOptions.map((/** @type {"frame_color"} */ name) => [name, state[name] ?? accent])),
      ...Object.fromEntries(CHOICES.map((name) => [name, `${state[name] ?? ""}`])),
    };
    for (const [id, value] of Object.entries(values)) if (control(id).value !== value) control(id).value = value;
    const label = control("hole-label");
    if (label !== document.activeElement) label.value = state.badHoleLabel ?? (state.hole_label === PLAIN_LOOK.hole_label ? "" : state.hole_label);
    label.setAttribute("aria-invalid", `${state.badHoleLabel !== null}`);
    setText(element("look-notice"), state.badHoleLabel === null ? "" : say("not_used", { why: labelFault(oneLine(state.badHoleLabel), true) }));
    for (const note of fold.querySelectorAll("[data-left-out]")) {
      const name = note.getAttribute("data-left-out") ?? "";
      setText(/** @type {HTMLElement} */ (note), leftOut.includes(name) ? say(`left_out_${name}`) : "");
    }
  };
}
