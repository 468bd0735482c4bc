// @ts-check
// The entry of assets/core.js: it hands the shared names to the page's other scripts.
import * as core from "../core.js";

Object.assign(Tromino, core);
