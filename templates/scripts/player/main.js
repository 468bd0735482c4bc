// The entry of the player on a page of the site: the viewer, or the lesson.
import { byId } from "../core.js";
import { isPublished } from "./downloads.js";
import { settings } from "./settings.js";
import { share } from "./share.js";
import { start } from "./viewer.js";

Object.assign(Tromino, { isPublished });
start((current, change, search) => (byId("settings") ? [settings(current, change), share(current, search)] : []));
