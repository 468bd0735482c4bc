// "Use this figure": links, snippets and downloads. It offers only files that the site has.
((T) => {
  "use strict";
  const { byId } = T;
  const { dialects, maxKForAllSteps } = T.data;
  const PNG_WIDTH = 1600;
  const { here, site } = T;
  const fileName = (...file) => T.path(...file).split("/")[1];
  const whole = (figure) => ({ ...figure, step: null, level: null, style: figure.style === "blank" ? "color" : figure.style });

  T.snippet = (name, shown) => {
    const { format, allSteps, escapes, published, local } = dialects[name];
    if (allSteps && shown.k > maxKForAllSteps) return T.say("too_many_steps", { k: maxKForAllSteps });
    const file = [allSteps ? whole(shown) : shown, format, allSteps];
    const alt = T.alt(file[0]);
    const fields = {
      url: `${site}figures/${T.path(...file)}`,
      file: fileName(...file),
      alt: [...alt].map((character) => escapes[character] ?? character).join(""),
      plain_alt: alt,
      pages: T.tileCount(shown.k) + 1,
    };
    return (T.isPublished(...file) ? published : local).replace(/@@(\w+)@@/g, (_, field) => fields[field]);
  };

  // The command that draws the file that a snippet shows.
  function command(name, shown) {
    const { format } = dialects[name];
    const allSteps = dialects[name].allSteps && shown.k <= maxKForAllSteps;
    const figure = allSteps ? whole(shown) : shown;
    const words = ["tromino draw", figure.k, figure.row, figure.col];
    if (figure.style !== "color") words.push("--style", figure.style);
    for (const frame of ["step", "level"]) if (figure[frame] !== null) words.push(`--${frame}`, figure[frame]);
    if (allSteps) words.push("--frames steps");
    return [...words, "-o", fileName(figure, format, allSteps)].join(" ");
  }

  async function save(figure, format) {
    const svg = new XMLSerializer().serializeToString(T.picture(figure).svg);
    let file = new Blob([svg], { type: "image/svg+xml" });
    if (format === "png") {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: PNG_WIDTH, height: PNG_WIDTH });
      canvas.getContext("2d").drawImage(image, 0, 0, PNG_WIDTH, PNG_WIDTH);
      file = await new Promise((resolve) => canvas.toBlob(resolve));
    }
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: fileName(figure, format) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  function offer(id, ...file) {
    const link = byId(id);
    link.hidden = !T.isPublished(...file);
    // From file://, browsers open the file instead of saving it.
    if (location.protocol === "file:") link.target = "_blank";
    if (link.hidden) link.removeAttribute("href");
    else link.href = `${here}figures/${T.path(...file)}`;
    return !link.hidden;
  }

  T.share = (current, search) => {
    function show(figure) {
      const published = offer("get-svg", figure, "svg");
      byId("make-svg").hidden = byId("unpublished").hidden = published;
      byId("make-png").hidden = offer("get-png", figure, "png");
      offer("get-pdf", figure, "pdf");
      offer("get-steps", whole(figure), "pdf", true);
      byId("permanent").hidden = !published;
      byId("figure-link").textContent = published ? `${site}figures/${T.path(figure, "svg")}` : "";
      byId("view-link").textContent = T.pageAddress() + search();
      const dialect = byId("dialects").querySelector(":checked").value;
      byId("snippet").textContent = T.snippet(dialect, figure);
      byId("command").textContent = command(dialect, figure);
    }

    byId("local").hidden = !site.startsWith("file:");
    byId("dialects").onchange = () => show(current());
    for (const format of ["svg", "png"]) byId(`make-${format}`).onclick = () => save(current(), format);
    return show;
  };
})(Tromino);
