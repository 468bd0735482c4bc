// "Use this figure": downloads, links and snippets. A snippet only ever names a file that the page gives.
import {
  alt as altOf, byId, data, figure as figureOf, isFrame, make, pageAddress, say, search as queryOf, site, tileCount,
  title as titleOf, views,
} from "../core.js";
import { fileAddress, fileName, imageAddress, isPublished, offer, wayTo } from "./downloads.js";

const { dialects, maxKForAllSteps, ownColors, puzzleKs, styles } = data;
const frameCode = byId("embed")?.textContent;
const escaped = (text, escapes) => [...text].map((character) => escapes[character] ?? character).join("");
const filled = (template, fields) => template.replace(/@@(\w+)@@/g, (_, name) => fields[name]);
const checked = (id) => byId(id).querySelector(":checked");

// The picture of one `kind`, for the board and the step that the player shows.
function pictureOf(kind, { k, row, col, style, view, step, level, cut }) {
  const board = figureOf({ k, row, col, style: styles[style].tiled ? style : "color" });
  // A divided board shows the first step unless told otherwise, and its file has no number.
  const divided = step > 1 ? step : null;
  if (kind === "shown") return { ...board, style, view, level, cut, step: view === "split" && !cut ? divided : step };
  if (kind in views) return { ...board, view: kind, step: divided };
  // The browser can't draw the others, and the site has them in colour alone.
  const other = kind === "tree" ? { view: kind } : { animate: k > maxKForAllSteps ? "levels" : "steps" };
  const inColour = { ...board, ...other, style: "color" };
  return isPublished(inColour, "svg") ? inColour : { ...board, ...other };
}

const allSteps = ({ k, row, col, style }) => figureOf({ k, row, col, style, animate: "steps" });

// The [figure, format] that a dialect would show, or undefined if the page has no such file.
function fileFor(name, figure) {
  const { formats, overlays, links } = dialects[name];
  if (figure.animate) {
    const file = [figure, overlays ? "pdf" : "svg"];
    return (overlays || links) && wayTo(...file) ? file : undefined;
  }
  const isFinished = figure.view === "board" && !isFrame(figure);
  if (overlays && isFinished && wayTo(allSteps(figure), "pdf") === "get") return [allSteps(figure), "pdf"];
  const files = formats.map((format) => [figure, format]).filter((file) => wayTo(...file));
  return files.find((file) => links || wayTo(...file) !== "open") ?? files[0];
}

// `source` is the address that offers the file, should the site not have it.
function snippet(name, [figure, format], source) {
  const { escapes, templates } = dialects[name];
  const isPaged = figure.animate && format === "pdf";
  const alt = altOf(isPaged ? { ...figure, animate: null } : figure);
  const file = fileName(figure, format);
  const fields = {
    url: fileAddress(figure, format, site),
    file,
    source: say("snippet_source", { file, view: source }),
    alt: escaped(alt, escapes),
    plain_alt: alt,
    pages: tileCount(figure.k) + 1,
  };
  const template = isPaged ? "paged" : isPublished(figure, format) ? "published" : "made";
  return filled(templates[template], fields);
}

function command(figure, format) {
  const words = ["tromino draw", figure.k, figure.row, figure.col];
  if (figure.style !== "color") words.push("--style", figure.style);
  if (ownColors[figure.style]) words.push("--colors", `"${ownColors[figure.style]}"`);
  if (figure.view !== "board") words.push("--view", figure.view);
  for (const frame of ["step", "level"]) if (figure[frame] !== null) words.push(`--${frame}`, figure[frame]);
  if (figure.animate) words.push(format === "pdf" ? "--frames" : "--animate", figure.animate);
  return [...words, "-o", fileName(figure, format)].join(" ");
}

function showFiles(figure, kind) {
  const ways = ["svg", "png", "gif"].map((format) => offer(format, figure, format));
  ways.push(offer("pdf", !figure.animate && figure, "pdf"), offer("steps", allSteps(figure), "pdf"));
  const isThere = isPublished(figure, "svg");
  byId("on-disk").hidden = !ways.includes("open");
  byId("unpublished").hidden = isThere || !ways[0];
  byId("by-command").hidden = Boolean(ways[0]);
  byId("permanent").hidden = !isThere;
  byId("figure-link").textContent = isThere ? fileAddress(figure, "svg", site) : "";
  const hasPreview = kind !== "shown" && ways[0];
  const src = hasPreview ? imageAddress(figure) : undefined;
  // Loading it again would start an animation again.
  if (byId("preview").firstChild?.src === src) return;
  byId("preview").replaceChildren(...(hasPreview ? [make("img", { src, alt: altOf(figure) })] : []));
}

function showSnippet(figure, source) {
  const radios = [...byId("dialects").querySelectorAll("input")];
  for (const radio of radios) radio.disabled = !fileFor(radio.value, figure);
  if (checked("dialects").disabled) (radios.find((radio) => !radio.disabled) ?? {}).checked = true;
  const name = checked("dialects").value;
  const file = fileFor(name, figure);
  const isLinked = file && dialects[name].links && isPublished(...file);
  byId("pasting").hidden = !file;
  byId("snippet").textContent = file ? snippet(name, file, source) : "";
  byId("snippet-file").textContent = !file ? "" : say(isLinked ? "file_linked" : "file_needed", { file: fileName(...file) });
  offer("named", file && !isLinked && file[0], file?.[1]);
  // The command has no picture of a cut without its tile.
  byId("drawing").hidden = Boolean(figure.cut);
  byId("command").textContent = command(...(file ?? [figure, "svg"]));
}

function showLinks({ k, row, col }, view, search) {
  const [src, title] = [pageAddress("embed.html") + search, titleOf({ k, row, col })].map((text) => escaped(text, { "&": "&amp;" }));
  byId("view-link").textContent = view;
  byId("embed").textContent = filled(frameCode, { src, title });
  byId("try-embed").search = search;
  byId("to-puzzle").search = queryOf({ k, row, col });
  byId("to-puzzle").hidden = !puzzleKs.includes(k);
}

export const share = (current, search) => {
  function show(state) {
    const kind = checked("kinds").value;
    const figure = pictureOf(kind, state);
    const view = pageAddress() + search();
    showFiles(figure, kind);
    showSnippet(figure, `${view}#kind-${kind}`);
    showLinks(state, view, search());
  }

  const named = byId(location.hash.slice(1));
  if (named?.name === "kind") named.checked = true;
  byId("local").hidden = !site.startsWith("file:");
  byId("share").onchange = () => show(current());
  return show;
};
