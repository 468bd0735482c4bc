// The lecturer's page: the address in its embed code, and the button that stops its animation.
import { byId, pageAddress, say, site } from "../core.js";

// A site built with no address learns its own only in the browser.
for (const place of document.querySelectorAll("[data-address]")) place.textContent = pageAddress(place.dataset.address);
for (const note of document.querySelectorAll("#local, #opens")) note.hidden = !site.startsWith("file:");

const [still, button] = [byId("still"), byId("motion")];
const isStill = () => matchMedia(still.media).matches;
const name = () => (button.textContent = say(isStill() ? "play" : "stop"));
button.onclick = () => {
  still.media = isStill() ? "print" : "all";
  name();
};
name();
