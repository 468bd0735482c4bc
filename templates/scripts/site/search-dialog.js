// Opens and closes our theme's search. Its script and index are fetched only when someone opens it.

/** Notes a query in this entry of the history, so that Back returns to its results. @param {string | undefined} query */
function keepQuery(query) {
  if (query !== history.state?.query) history.replaceState({ ...history.state, query }, "");
}

/** @param {HTMLTemplateElement} search */
export function offerSearch(search) {
  const dialog = search.content.querySelector("dialog");
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const files = [search.dataset.index, search.dataset.script];
  const [asked, loaded] = [new Set(), new Set()];
  /** What was in the field when Enter was pressed, until there are results to follow. */
  let entered = null;

  function followFirst() {
    if (loaded.size < files.length) return;
    if (dialog.open && entered === field.value) dialog.querySelector("a")?.click();
    entered = null;
  }

  function load(src) {
    asked.add(src);
    status.textContent = status.dataset.loading;
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = () => {
      loaded.add(src);
      field.dispatchEvent(new Event("input"));
      followFirst();
    };
    script.onerror = () => {
      asked.delete(src);
      entered = null;
      status.textContent = status.dataset.failed;
    };
    document.head.append(script);
  }

  function open() {
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    field.select();
    files.filter((src) => !asked.has(src)).forEach(load);
  }

  function leave() {
    keepQuery(undefined);
    dialog.close();
  }

  /** @param {HTMLAnchorElement} result */
  function follow(result) {
    dialog.close();
    const isHere = result.href === location.href;
    keepQuery(isHere ? undefined : field.value);
    // What the address names may have been folded away since.
    if (isHere) setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")));
  }

  function showKeptQuery() {
    if (!history.state?.query) return;
    field.value = history.state.query;
    open();
    field.dispatchEvent(new Event("input"));
  }
  addEventListener("pageshow", showKeptQuery);
  addEventListener("popstate", () => {
    dialog.close();
    // The browser moves the focus to the address's anchor after this event.
    setTimeout(showKeptQuery);
  });

  const button = document.querySelector(".find");
  button.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || button.closest("[inert]")) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener("keydown", (event) => {
    // A widget's shortcuts must not hear what is typed here.
    event.stopPropagation();
    // A search field would spend the first Escape on clearing itself.
    if (event.key === "Escape" && !event.isComposing) leave();
  });
  // A phone's Back button cancels a dialog.
  dialog.addEventListener("cancel", leave);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    entered = field.value;
    followFirst();
  });
  dialog.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    if (target === dialog || target.closest("button")) leave();
    // With one of those keys, a result opens in another tab.
    else if (target.closest("a") && !(ctrlKey || metaKey || shiftKey)) follow(target.closest("a"));
  });
}
