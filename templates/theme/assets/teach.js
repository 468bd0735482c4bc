// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name2) => Tromino[name2];
  var byId = /* @__PURE__ */ shared("byId");
  var pageAddress = /* @__PURE__ */ shared("pageAddress");
  var say = /* @__PURE__ */ shared("say");
  var site = /* @__PURE__ */ shared("site");

  // site/teach.js
  for (const place of document.querySelectorAll("[data-address]")) place.textContent = pageAddress(place.dataset.address);
  for (const note of document.querySelectorAll("#local, #opens")) note.hidden = !site.startsWith("file:");
  var [still, button] = [byId("still"), byId("motion")];
  var isStill = () => matchMedia(still.media).matches;
  var name = () => button.textContent = say(isStill() ? "play" : "stop");
  button.onclick = () => {
    still.media = isStill() ? "print" : "all";
    name();
  };
  name();
})();
