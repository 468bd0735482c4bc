// What every widget's scripts start from: elements, words, and the browser's storage.

export const data = Tromino.data;
const { phrases } = data;

// A theme with instant navigation replaces the page without a reload, and runs these scripts again on return.
export const page = /** @type {HTMLElement} */ (document.querySelector("[data-root]") ?? document.body);
export const isShown = () => page.isConnected;
/** Listens to the window, for as long as this page is shown. @type {(type: string, handle: (event: any) => unknown, capture?: boolean) => void} */
export const listen = (type, handle, capture = false) => addEventListener(type, (event) => isShown() && handle(event), capture);

export const byId = (id) => document.getElementById(id);
export const make = (name, properties) => Object.assign(document.createElement(name), properties);

// A page adds its own script's phrases with the macro `phrases` of pages/parts.html.
for (const table of document.querySelectorAll("script.phrases")) Object.assign(phrases, JSON.parse(table.textContent));
export const say = (key, fields = {}) => phrases[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);

// A query for an address, without the fields that are null.
export const search = (fields) => `?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null))}`;

// What `use` returns, or null where storage is forbidden or full. The page then works, and forgets.
export const stored = (use) => {
  try {
    return use();
  } catch {
    return null;
  }
};
