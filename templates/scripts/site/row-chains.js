// A row of large boards: lays each hole's chain over its picture.
import { byId, listen, markChain, Scene } from "../core.js";

const option = byId("show-chain");
const [k, row] = [option.dataset.k, option.dataset.row].map(Number);

document.querySelectorAll(".thumbs img").forEach((image, col) => {
  const scene = new Scene(k, "", "");
  scene.svg.querySelector("rect").remove();
  scene.svg.setAttribute("aria-hidden", true);
  markChain(scene, { k, row, col });
  image.after(scene.svg);
});

option.onchange = () => document.querySelector(".thumbs").classList.toggle("plain", !option.checked);
// Going back, the browser restores the box.
listen("pageshow", option.onchange);
