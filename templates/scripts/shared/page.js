// @ts-check
// A theme with instant navigation replaces the page without a reload, and runs these scripts again on return.

export const page = /** @type {HTMLElement} */ (document.querySelector("[data-root]") ?? document.body);
// After Back, the address is the other page's a moment before the content is.
const { pathname } = location;
export const isShown = () => page.isConnected && location.pathname === pathname;

/** Listens to the window, for as long as this page is shown. @type {(type: string, handle: (event: any) => unknown, capture?: boolean) => void} */
export const listen = (type, handle, capture = false) => addEventListener(type, (event) => isShown() && handle(event), capture);

// What `use` returns, or null where storage is forbidden or full. The page then works, and forgets.
/** @type {(use: () => any) => any} */
export const stored = (use) => {
  try {
    return use();
  } catch {
    return null;
  }
};
