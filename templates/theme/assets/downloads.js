// A figure's files: which ones the site has, which ones the browser can make, and how to save either.
((T) => {
  "use strict";
  const { published } = T.data;
  const PNG_WIDTH = 1600;
  // A page on a disk may link to the files beside it, but may neither read nor download them.
  const onDisk = location.protocol === "file:";

  // An animation's PDF has a step a page.
  T.isPublished = (figure, format) => {
    const isPaged = figure.animate && format === "pdf";
    const frames = isPaged ? "all_steps" : figure.step !== null ? "steps" : figure.level !== null ? "levels" : null;
    const gives = (rule) =>
      figure.k <= rule.max_k &&
      rule.frames === frames &&
      rule.view === figure.view &&
      rule.animate === (isPaged ? null : (figure.animate ?? null)) &&
      rule.styles.includes(figure.style) &&
      rule.formats.includes(format);
    return (published.ks.includes(figure.k) && published.rules.some(gives)) || published.extras.includes(T.path(figure, format));
  };

  T.fileName = (figure, format) => T.path(figure, format).replace("/", "-");
  T.fileAddress = (figure, format, site = T.here) => `${site}figures/${T.path(figure, format)}`;
  const canDraw = (figure) => figure.view in T.views && !figure.animate;

  // How the page gives a file: "get" the site's, "make" one here, "open" the one on the disk, or null for no way.
  T.wayTo = (figure, format) => {
    const isThere = T.isPublished(figure, format);
    if (isThere && !onDisk) return "get";
    if (canDraw(figure) && ["svg", "png"].includes(format)) return "make";
    if (format === "png" && !figure.animate && T.wayTo(figure, "svg") === "get") return "make";
    return isThere ? "open" : null;
  };

  const svgOf = (figure) => new XMLSerializer().serializeToString(T.playerPicture(figure).svg);
  T.imageAddress = (figure) => (canDraw(figure) ? `data:image/svg+xml,${encodeURIComponent(svgOf(figure))}` : T.fileAddress(figure, "svg"));

  async function pngOf(figure) {
    const image = T.make("img", { src: T.imageAddress(figure) });
    await image.decode();
    const [width, height] = [PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width)];
    const canvas = T.make("canvas", { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  async function make(figure, format) {
    const href = URL.createObjectURL(format === "png" ? await pngOf(figure) : new Blob([svgOf(figure)], { type: "image/svg+xml" }));
    T.make("a", { href, download: T.fileName(figure, format) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  // Shows whichever of #get-ID, #make-ID and #open-ID gives the file, and returns that way.
  T.offer = (id, figure, format) => {
    const way = figure && T.wayTo(figure, format);
    for (const each of ["get", "make", "open"]) {
      const control = T.byId(`${each}-${id}`);
      control.hidden = each !== way;
      if (control.hidden) control.removeAttribute("href");
      else if (way === "make") control.onclick = () => make(figure, format);
      else control.href = T.fileAddress(figure, format);
    }
    if (way === "get") T.byId(`get-${id}`).download = T.fileName(figure, format);
    return way;
  };
})(Tromino);
