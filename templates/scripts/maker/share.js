// "Use this figure": downloads, links and snippets. A snippet only ever names a file that the page gives.
import {
  alt as altOf, byId, data, figure as figureOf, isFrame, isLocal, make, pageAddress, say, search as queryOf, site, tileCount,
  title as titleOf,
} from "../core.js";
import { searchOf } from "../player/address.js";
import { setText } from "../player/elements.js";
import { showsCode } from "../player/state.js";
import { fileAddress, fileName, imageAddress, isPublished, offer, texOf, wayTo } from "./downloads.js";
import { drawn } from "./kinds.js";
import { blockOf, commandOf } from "./recipes.js";
import { needsCtex } from "./tikz.js";

const { dialects, puzzleKs } = data;
const [FRAME_SIZE, FRAME_SIZE_WITH_CODE] = ['width="700" height="500"', 'width="960" height="600"'];
const frameCode = byId("embed")?.textContent;
// Beside the dialects, which name a file, there is the figure itself to paste.
const TIKZ = "tikz";
const escaped = (text, escapes) => [...text].map((character) => escapes[character] ?? character).join("");
const filled = (template, fields) => template.replace(/@@(\w+)@@/g, (_, name) => fields[name]);
const allSteps = (figure) => figureOf({ ...figure, view: "board", step: null, level: null, line: null, animate: "steps" });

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
  const template = format === "tex" ? TIKZ : isPaged ? "paged" : isPublished(figure, format) ? "published" : "made";
  return filled(templates[template], fields);
}

let previewed = null;

function showPreview(figure) {
  // Loading it again would start an animation again.
  if (previewed === JSON.stringify(figure)) return;
  previewed = JSON.stringify(figure);
  if (!figure) return byId("preview").replaceChildren();
  const picture = make("picture");
  if (figure.animate) picture.append(make("source", { media: "(prefers-reduced-motion)", srcset: imageAddress({ ...figure, animate: null }) }));
  picture.append(make("img", { src: imageAddress(figure), alt: altOf(figure) }));
  byId("preview").replaceChildren(picture);
}

function showFiles(figure) {
  const ways = ["svg", "png", "tex", "gif"].map((format) => offer(format, figure, format));
  ways.push(offer("pdf", !figure.animate && figure, "pdf"), offer("steps", allSteps(figure), "pdf"));
  const isThere = isPublished(figure, "svg");
  byId("on-disk").hidden = !ways.includes("open");
  byId("unpublished").hidden = isThere || figure.line !== null;
  byId("permanent").hidden = !isThere;
  byId("figure-link").textContent = isThere ? fileAddress(figure, "svg", site) : "";
  byId("for-slides").hidden = !figure.animate;
}

function showSnippet(figure, dialect, source) {
  const radios = [...byId("dialects").querySelectorAll("input")];
  for (const radio of radios) radio.disabled = radio.value === TIKZ ? Boolean(figure.animate) : !fileFor(radio.value, figure);
  const usable = radios.filter((radio) => !radio.disabled);
  const chosen = usable.find((radio) => radio.value === dialect) ?? usable[0];
  chosen.checked = true;
  const code = chosen.value === TIKZ && texOf(figure);
  const name = chosen.value === TIKZ ? "latex" : chosen.value;
  const file = code ? [figure, "tex"] : fileFor(name, figure);
  const isLinked = dialects[name].links && isPublished(...file);
  const notes = [say(code ? "file_pasted" : isLinked ? "file_linked" : "file_needed", { file: fileName(...file) })];
  if (file[1] === "tex" && needsCtex(drawn(figure))) notes.push(say("needs_ctex"));
  if (file[1] === "png" && dialects[name].formats.includes("tex")) {
    notes.push(say("too_large_for_tex"), ...(figure.line === null ? [say("pdf_by_command", { command: commandOf(figure, "pdf") })] : []));
  }
  byId("snippet").textContent = code || snippet(name, file, source);
  byId("snippet-file").textContent = notes.join(" ");
  offer("named", !isLinked && file[0], file[1]);
  // Only the browser draws the program between two tiles.
  byId("drawing").hidden = figure.line !== null;
  byId("command").textContent = commandOf(...file);
  byId("block").textContent = blockOf(figure);
}

function showLinks(state, example, view) {
  const { k, row, col, indices } = state;
  const search = searchOf({ ...state, kind: "shown", show: showsCode(state) ? "code" : state.show }, example);
  const [src, title] = [pageAddress("embed.html") + search, titleOf({ k, row, col, indices })].map((text) => escaped(text, { "&": "&amp;" }));
  byId("view-link").textContent = view;
  byId("embed").textContent = filled(frameCode.replace(FRAME_SIZE, showsCode(state) ? FRAME_SIZE_WITH_CODE : FRAME_SIZE), { src, title });
  byId("try-embed").search = search;
  byId("to-puzzle").search = queryOf({ k, row, col });
  byId("to-puzzle").hidden = !puzzleKs.includes(k);
  byId("with-code").checked = showsCode(state);
}

export const share = ({ change }, example) => {
  byId("local").hidden = !isLocal;
  if (isLocal) byId("figure-link-name").textContent = byId("permanent").dataset.local;
  byId("dialects").onchange = ({ target }) => change({ dialect: target.value });
  byId("with-code").onchange = ({ target }) => change({ show: target.checked ? "code" : "board" });

  return (state, { figure, leftOut }) => {
    const view = pageAddress() + searchOf(state, example);
    // Unfolded, the look's controls have the picture beside them, and each reason beside its field.
    setText(byId("left-out"), state.isMaking ? "" : leftOut.map((name) => say(`left_out_${name}`)).join(" "));
    showPreview(figure.animate || (state.kind !== "shown" && !state.isMaking) ? figure : null);
    showFiles(figure);
    showSnippet(figure, state.dialect, `${view}#use`);
    showLinks(state, example, view);
  };
};
