// With no base URL, the site's root is unknown. It is the nearest folder above this address that has the site's icon.
(async () => {
  "use strict";
  const hasIcon = (folder) =>
    new Promise((answer) => {
      Object.assign(new Image(), { onload: () => answer(true), onerror: () => answer(false), src: `${folder}assets/icon.svg` });
    });

  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    if (await hasIcon(folder)) {
      for (const link of document.querySelectorAll("main a")) link.href = `${folder}${link.getAttribute("href").replace(/^\//, "")}`;
      return;
    }
    if (new URL("..", folder).href === folder.href) return;
  }
})();
