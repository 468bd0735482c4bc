// @ts-check
// The entry of the player alone: embed.html, a block's player, or one file.
import { start } from "./viewer.js";

start();
