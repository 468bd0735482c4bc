// @ts-check
// The gallery's script, for a size's page or for one of its rows.
import { byId } from "../core.js";
import { startRowPage } from "./row-page.js";
import { startSizePage } from "./size-page.js";

if (byId("finder")) startSizePage();
else startRowPage();
