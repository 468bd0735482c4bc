// Opens and closes our theme's search. Its script and index are fetched only when someone opens it.

/** @param {HTMLTemplateElement} search @param {() => void} reveal Shows what the address names. */
export function offerSearch(search, reveal) {
  const dialog = search.content.querySelector("dialog");
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const wanted = new Set([search.dataset.index, search.dataset.script]);

  function load(src) {
    wanted.delete(src);
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = () => field.dispatchEvent(new Event("input"));
    script.onerror = () => {
      wanted.add(src);
      status.textContent = status.dataset.failed;
    };
    document.head.append(script);
  }

  function openSearch() {
    document.body.append(dialog);
    dialog.showModal();
    field.select();
    wanted.forEach(load);
  }
  const button = document.querySelector(".find");
  button.addEventListener("click", openSearch);
  addEventListener("keydown", (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || button.closest("[inert]")) return;
    event.preventDefault();
    openSearch();
  });
  dialog.addEventListener("keydown", (event) => {
    // A widget's shortcuts must not hear what is typed here.
    event.stopPropagation();
    // A search field would spend the first Escape on clearing itself.
    if (event.key === "Escape" && !event.isComposing) dialog.close();
  });
  dialog.addEventListener("submit", (event) => event.preventDefault());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("a, button")) dialog.close();
    // A result that the address names already brings no hashchange.
    if (target.closest("a")?.href === location.href) setTimeout(reveal);
  });
}
