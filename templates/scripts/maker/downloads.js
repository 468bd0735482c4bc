// A figure's files: which ones the site has, which ones the browser can make, and how to save either.
import { byId, data, figure as figureOf, here, make, page, path } from "../core.js";
import { lookOptions } from "../player/look-options.js";
import { drawn } from "./kinds.js";
import { fitsTex, tikzOf } from "./tikz.js";

const { published } = data;
const PNG_WIDTH = 1600;
// A page on a disk may link to the files beside it, but may neither read nor download them.
const onDisk = location.protocol === "file:";

// The cost tree is the one view with words in it. This is their language, unless it is English.
export function ownLanguage({ view }) {
  const language = (page.lang || document.documentElement.lang).split("-")[0];
  return view === "cost" && language !== "en" ? language : null;
}

// An animation's PDF has a step a page.
export const isPublished = (figure, format) => {
  if ((figure.line ?? null) !== null || ownLanguage(figure) || lookOptions(figureOf(figure)).length) return false;
  const isPaged = figure.animate && format === "pdf";
  const frames = isPaged ? "all_steps" : figure.step !== null ? "steps" : figure.level !== null ? "levels" : null;
  const gives = (rule) =>
    figure.k <= rule.max_k &&
    rule.frames === frames &&
    rule.view === figure.view &&
    rule.animate === (isPaged ? null : (figure.animate ?? null)) &&
    rule.styles.includes(figure.style) &&
    rule.formats.includes(format);
  return (published.ks.includes(figure.k) && published.rules.some(gives)) || published.extras.includes(path(figure, format));
};

// A look adds a short digest, so that two versions of a figure can lie beside the same notes.
export const fileName = (figure, format) => {
  const look = lookOptions(figure).join();
  const digest = [...look].reduce((sum, character) => (sum * 31 + character.codePointAt(0)) % 1679609, 0).toString(36);
  const [stem] = path(figure, format).replace("/", "-").split(".");
  return `${[stem, look && `look-${digest}`, ownLanguage(figure)].filter(Boolean).join("-")}.${format}`;
};
export const fileAddress = (figure, format, site = here) => `${site}figures/${path(figure, format)}`;

// How the page gives a file: "get" the site's, "make" one here, "open" the one on the disk, or null for no way.
export const wayTo = (figure, format) => {
  const isThere = isPublished(figure, format);
  if (isThere && !onDisk) return "get";
  if (format === "svg" || (!figure.animate && (format === "png" || (format === "tex" && fitsTex(figure))))) return "make";
  return isThere ? "open" : null;
};

export const svgOf = (figure) => new XMLSerializer().serializeToString(drawn(figure).svg);
export const texOf = (figure) => (wayTo(figure, "tex") ? tikzOf(drawn(figure)) : null);
export const imageAddress = (figure) => `data:image/svg+xml,${encodeURIComponent(svgOf(figure))}`;

async function pngOf(figure) {
  const image = make("img", { src: imageAddress(figure) });
  await image.decode();
  const [width, height] = [PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width)];
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

const MAKERS = {
  svg: (figure) => new Blob([svgOf(figure)], { type: "image/svg+xml" }),
  tex: (figure) => new Blob([texOf(figure)], { type: "application/x-tex" }),
  png: pngOf,
};

async function save(figure, format) {
  const href = URL.createObjectURL(await MAKERS[format](figure));
  make("a", { href, download: fileName(figure, format) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Shows whichever of #get-ID, #make-ID and #open-ID gives the file, and returns that way.
export const offer = (id, figure, format) => {
  const way = figure && wayTo(figure, format);
  for (const each of ["get", "make", "open"]) {
    const control = byId(`${each}-${id}`);
    control.hidden = each !== way;
    if (control.hidden) control.removeAttribute("href");
    else if (way === "make") control.onclick = () => save(figure, format);
    else control.href = fileAddress(figure, format);
  }
  if (way === "get") byId(`get-${id}`).download = fileName(figure, format);
  return way;
};
