// The site's address, and the buttons that copy: <button data-copies="ID"> copies the text of #ID.
import { byId, data, page, say } from "./basics.js";

// Where this copy of the site is, and where other people will find it.
export const here = new URL(page.dataset.root, location.href).href;
// Brackets and quotes are legal in an address, but would end one in a snippet.
export const site = data.baseUrl ?? here.replace(/[()'&]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
// Nobody else can follow a link to a file on this computer, or to a preview that it serves.
export const isLocal = /^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(site);

// The public address of this page, or of the page `name` beside it.
export const pageAddress = (name = "") => site + new URL(name, location.href).href.slice(here.length).split(/[?#]/)[0];

for (const button of document.querySelectorAll("[data-copies]")) {
  const label = button.textContent;
  const text = byId(button.dataset.copies);
  button.onclick = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text.textContent);
    } catch {
      // A page served over plain http has no clipboard.
      getSelection().selectAllChildren(text);
      copied = document.execCommand("copy");
    }
    button.textContent = say(copied ? "copied" : "copy_by_hand");
    setTimeout(() => (button.textContent = label), 2000);
  };
}
