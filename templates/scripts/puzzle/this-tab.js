// @ts-check
// What a tab remembers across a reload and Back. It is not in `history.state`, which a host's theme may overwrite.
import { stored } from "../core.js";

/** @type {(name: string) => any} */
export const recall = (name) => stored(() => JSON.parse(sessionStorage.getItem(`tromino-puzzle:${name}`) ?? "null"));

/** @type {(name: string, value: unknown) => void} */
export const remember = (name, value) => stored(() => sessionStorage.setItem(`tromino-puzzle:${name}`, JSON.stringify(value)));
