// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Scene = /* @__PURE__ */ shared("Scene");
  var byId = /* @__PURE__ */ shared("byId");
  var listen = /* @__PURE__ */ shared("listen");
  var markChain = /* @__PURE__ */ shared("markChain");

  // site/row-chains.js
  var option = byId("show-chain");
  var [k, row] = [option.dataset.k, option.dataset.row].map(Number);
  document.querySelectorAll(".thumbs img").forEach((image, col) => {
    const scene = new Scene(k, "", "");
    scene.svg.querySelector("rect").remove();
    scene.svg.setAttribute("aria-hidden", true);
    markChain(scene, { k, row, col });
    image.after(scene.svg);
  });
  option.onchange = () => document.querySelector(".thumbs").classList.toggle("plain", !option.checked);
  listen("pageshow", option.onchange);
})();
