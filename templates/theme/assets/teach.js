// The lecturer's page. A site built with no address learns its own only in the browser.
((T) => {
  "use strict";
  for (const place of document.querySelectorAll("[data-address]")) place.textContent = T.pageAddress(place.dataset.address);
  T.byId("local").hidden = !T.site.startsWith("file:");
})(Tromino);
