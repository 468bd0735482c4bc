// The site's address, and the buttons that copy: <button data-copies="ID"> copies the text of #ID.
((T) => {
  "use strict";

  // Where this copy of the site is, and where other people will find it.
  T.here = new URL(document.body.dataset.root, location.href).href;
  // Brackets and quotes are legal in an address, but would end one in a snippet.
  T.site = T.data.baseUrl ?? T.here.replace(/[()'&]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

  // The public address of this page, or of the page `name` beside it.
  T.pageAddress = (name = "") => T.site + new URL(name, location.href).href.slice(T.here.length).split(/[?#]/)[0];

  for (const button of document.querySelectorAll("[data-copies]")) {
    const label = button.textContent;
    const text = T.byId(button.dataset.copies);
    button.onclick = async () => {
      let copied = true;
      try {
        await navigator.clipboard.writeText(text.textContent);
      } catch {
        // A page served over plain http has no clipboard.
        getSelection().selectAllChildren(text);
        copied = document.execCommand("copy");
      }
      button.textContent = T.say(copied ? "copied" : "copy_by_hand");
      setTimeout(() => (button.textContent = label), 2000);
    };
  }
})(Tromino);
