// @ts-check
// The colours round the board when the player is alone. They follow a picture's own background, or else the host page.
import { contrast, listen, mixed, PLAIN_LOOK } from "../core.js";

const [BLACK, WHITE] = ["#000000", "#ffffff"];
/** WCAG's least contrast for text. Either black or white has it on any colour. */
const LEGIBLE = 4.5;
const PAGES = { dark: "#1a1816", light: "#fbf9f4" };
const HUES = {
  dark: { link: "#f5a271", accent: "#c3aafa", mark: "#ffd84d", keyword: "#dab0fa", number: "#9ccdf5" },
  light: { link: "#a63f0d", accent: "#5b21b6", mark: "#ffd84d", keyword: "#7a24ad", number: "#125f9b" },
};

/** The variables of theme.css for a page of some colour. @param {string} page */
function variablesOn(page) {
  const scheme = contrast(page, WHITE) > contrast(page, BLACK) ? "dark" : "light";
  const [text, opposite] = scheme === "dark" ? [WHITE, BLACK] : [BLACK, WHITE];
  const hues = HUES[scheme];
  /** On a middling colour a tint would cost the text its contrast, so it goes the other way. @type {(hue: string, share: number) => string} */
  const tinted = (hue, share) => (contrast(text, mixed(page, hue, share)) >= 7 ? mixed(page, hue, share) : mixed(page, opposite, 0.2 + share));
  const grounds = { page, card: tinted(WHITE, 0.06), wash: tinted(hues.accent, 0.18), mark: tinted(hues.mark, scheme === "dark" ? 0.18 : 0.35) };
  /** @param {string} hue */
  const legible = (hue) => (Object.values(grounds).every((ground) => contrast(hue, ground) >= LEGIBLE) ? hue : text);
  const inks = { text, quiet: legible(mixed(text, page, 0.25)), link: legible(hues.link), accent: legible(hues.accent) };
  const rest = { keyword: legible(hues.keyword), number: legible(hues.number), line: mixed(page, text, 0.25), edge: mixed(page, text, 0.7) };
  return { scheme, variables: { ...grounds, ...inks, ...rest, "on-link": page } };
}

/**
 * A block's frame sets its color-scheme, but WebKit keeps that from the page inside. So it sends a message too.
 * @param {import("./state.js").Store["change"]} change
 */
export function followHost(change) {
  listen("message", ({ source, data }) => {
    const hostScheme = data?.trominoScheme;
    if (source === window.parent && (hostScheme === "dark" || hostScheme === "light")) change({ hostScheme });
  });
}

/** @type {(player: HTMLElement, state: import("./state.js").State) => void} */
export function surround(player, state) {
  const isOwn = player.classList.contains("alone") && ![PLAIN_LOOK.background, "none"].includes(state.background);
  const background = isOwn ? state.background : state.hostScheme && PAGES[state.hostScheme];
  // In a frame, the notice above the player takes the colours too.
  const { style } = document.body.classList.contains("framed") ? document.documentElement : player;
  const { scheme, variables } = variablesOn(background ?? WHITE);
  style.colorScheme = background ? scheme : "";
  for (const [name, colour] of Object.entries(variables)) style.setProperty(`--${name}`, background ? colour : null);
}
