// "Use this figure": downloads, links and snippets. A snippet only ever names a file that the page gives.
((T) => {
  "use strict";
  const { byId } = T;
  const { dialects, maxKForAllSteps, ownColors, puzzleKs, styles } = T.data;
  const frameCode = byId("embed")?.textContent;
  const escaped = (text, escapes) => [...text].map((character) => escapes[character] ?? character).join("");
  const filled = (template, fields) => template.replace(/@@(\w+)@@/g, (_, name) => fields[name]);
  const checked = (id) => byId(id).querySelector(":checked");

  // The picture of one `kind`, for the board and the step that the player shows.
  function pictureOf(kind, { k, row, col, style, view, step, level, cut }) {
    const board = T.figure({ k, row, col, style: styles[style].tiled ? style : "color" });
    // A divided board shows the first step unless told otherwise, and its file has no number.
    const divided = step > 1 ? step : null;
    if (kind === "shown") return { ...board, style, view, level, cut, step: view === "split" && !cut ? divided : step };
    if (kind in T.views) return { ...board, view: kind, step: divided };
    // The browser can't draw the others, and the site has them in colour alone.
    const other = kind === "tree" ? { view: kind } : { animate: k > maxKForAllSteps ? "levels" : "steps" };
    const inColour = { ...board, ...other, style: "color" };
    return T.isPublished(inColour, "svg") ? inColour : { ...board, ...other };
  }

  const allSteps = ({ k, row, col, style }) => T.figure({ k, row, col, style, animate: "steps" });

  // The [figure, format] that a dialect would show, or undefined if the page has no such file.
  function fileFor(name, figure) {
    const { formats, overlays, links } = dialects[name];
    if (figure.animate) {
      const file = [figure, overlays ? "pdf" : "svg"];
      return (overlays || links) && T.wayTo(...file) ? file : undefined;
    }
    const isFinished = figure.view === "board" && !T.isFrame(figure);
    if (overlays && isFinished && T.wayTo(allSteps(figure), "pdf") === "get") return [allSteps(figure), "pdf"];
    const files = formats.map((format) => [figure, format]).filter((file) => T.wayTo(...file));
    return files.find((file) => links || T.wayTo(...file) !== "open") ?? files[0];
  }

  // `source` is the address that offers the file, should the site not have it.
  function snippet(name, [figure, format], source) {
    const { escapes, templates } = dialects[name];
    const isPaged = figure.animate && format === "pdf";
    const alt = T.alt(isPaged ? { ...figure, animate: null } : figure);
    const file = T.fileName(figure, format);
    const fields = {
      url: T.fileAddress(figure, format, T.site),
      file,
      source: T.say("snippet_source", { file, view: source }),
      alt: escaped(alt, escapes),
      plain_alt: alt,
      pages: T.tileCount(figure.k) + 1,
    };
    const template = isPaged ? "paged" : T.isPublished(figure, format) ? "published" : "made";
    return filled(templates[template], fields);
  }

  function command(figure, format) {
    const words = ["tromino draw", figure.k, figure.row, figure.col];
    if (figure.style !== "color") words.push("--style", figure.style);
    if (ownColors[figure.style]) words.push("--colors", `"${ownColors[figure.style]}"`);
    if (figure.view !== "board") words.push("--view", figure.view);
    for (const frame of ["step", "level"]) if (figure[frame] !== null) words.push(`--${frame}`, figure[frame]);
    if (figure.animate) words.push(format === "pdf" ? "--frames" : "--animate", figure.animate);
    return [...words, "-o", T.fileName(figure, format)].join(" ");
  }

  function showFiles(figure, kind) {
    const ways = ["svg", "png", "gif"].map((format) => T.offer(format, figure, format));
    ways.push(T.offer("pdf", !figure.animate && figure, "pdf"), T.offer("steps", allSteps(figure), "pdf"));
    const isPublished = T.isPublished(figure, "svg");
    byId("on-disk").hidden = !ways.includes("open");
    byId("unpublished").hidden = isPublished || !ways[0];
    byId("by-command").hidden = Boolean(ways[0]);
    byId("permanent").hidden = !isPublished;
    byId("figure-link").textContent = isPublished ? T.fileAddress(figure, "svg", T.site) : "";
    const hasPreview = kind !== "shown" && ways[0];
    const src = hasPreview ? T.imageAddress(figure) : undefined;
    // Loading it again would start an animation again.
    if (byId("preview").firstChild?.src === src) return;
    byId("preview").replaceChildren(...(hasPreview ? [T.make("img", { src, alt: T.alt(figure) })] : []));
  }

  function showSnippet(figure, source) {
    const radios = [...byId("dialects").querySelectorAll("input")];
    for (const radio of radios) radio.disabled = !fileFor(radio.value, figure);
    if (checked("dialects").disabled) (radios.find((radio) => !radio.disabled) ?? {}).checked = true;
    const name = checked("dialects").value;
    const file = fileFor(name, figure);
    const isLinked = file && dialects[name].links && T.isPublished(...file);
    byId("pasting").hidden = !file;
    byId("snippet").textContent = file ? snippet(name, file, source) : "";
    byId("snippet-file").textContent = !file ? "" : T.say(isLinked ? "file_linked" : "file_needed", { file: T.fileName(...file) });
    T.offer("named", file && !isLinked && file[0], file?.[1]);
    // The command has no picture of a cut without its tile.
    byId("drawing").hidden = Boolean(figure.cut);
    byId("command").textContent = command(...(file ?? [figure, "svg"]));
  }

  function showLinks({ k, row, col }, view, search) {
    const [src, title] = [T.pageAddress("embed.html") + search, T.title({ k, row, col })].map((text) => escaped(text, { "&": "&amp;" }));
    byId("view-link").textContent = view;
    byId("embed").textContent = filled(frameCode, { src, title });
    byId("try-embed").search = search;
    byId("to-puzzle").search = T.search({ k, row, col });
    byId("to-puzzle").hidden = !puzzleKs.includes(k);
  }

  T.share = (current, search) => {
    function show(state) {
      const kind = checked("kinds").value;
      const figure = pictureOf(kind, state);
      const view = T.pageAddress() + search();
      showFiles(figure, kind);
      showSnippet(figure, `${view}#kind-${kind}`);
      showLinks(state, view, search());
    }

    const named = byId(location.hash.slice(1));
    if (named?.name === "kind") named.checked = true;
    byId("local").hidden = !T.site.startsWith("file:");
    byId("share").onchange = () => show(current());
    return show;
  };
})(Tromino);
