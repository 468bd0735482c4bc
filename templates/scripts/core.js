// What the widgets share. Import it from here: a page then loads it once, as assets/core.js.
export * from "./drawing/chain.js";
export * from "./drawing/colours.js";
export * from "./drawing/figure.js";
export * from "./drawing/lettering.js";
export * from "./drawing/look.js";
export * from "./drawing/marks.js";
export * from "./drawing/pen.js";
export * from "./drawing/picture.js";
export * from "./drawing/recursion.js";
export * from "./drawing/views.js";
export * from "./shared/address.js";
export * from "./shared/basics.js";
export * from "./shared/board.js";
export * from "./shared/copy.js";
export * from "./shared/fields.js";
export * from "./shared/program.js";
