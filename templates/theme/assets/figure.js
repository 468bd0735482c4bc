// A figure is { k, row, col, style, view, step, level }, with null for no step or no level.
// This file names one and puts it into words, as notes/names.py and draw/picture.py do.
((T) => {
  "use strict";
  const { styles } = T.data;

  T.tileCount = (k) => (4 ** k - 1) / 3;
  T.isFrame = (figure) => figure.step !== null || figure.level !== null;
  T.figure = (fields) => ({ style: "color", view: "board", step: null, level: null, ...fields });

  T.title = ({ k, row, col, indices }) => {
    const first = indices ?? 0;
    const title = T.say("title", { side: 2 ** k, row: row + first, col: col + first });
    return first ? T.say("from_one", { title }) : title;
  };

  function stateOf({ k, style, view = "board", step, level, cut, animate }) {
    if (animate) return `moving_${animate}`;
    if (view !== "board") return cut ? "cut" : view;
    if (step !== null) return "step";
    if (level !== null) return "level";
    if (!styles[style].tiled) return "empty";
    return k > 1 ? "tiled" : "tiled_one";
  }

  T.alt = (figure) =>
    T.say("alt", {
      title: T.title(figure),
      state: T.say(stateOf(figure), { ...figure, step: figure.step ?? 1, count: T.tileCount(figure.k) }),
      style: T.say(`style_${figure.style}`),
    });

  T.path = ({ k, row, col, style, view = "board", step, level, cut, animate }, format) => {
    const parts = [
      `k${k}/r${row}-c${col}`,
      style !== "color" && style,
      view !== "board" && (cut ? "cut" : view),
      step !== null && `step${step}`,
      level !== null && `level${level}`,
      animate,
    ];
    return `${parts.filter(Boolean).join("-")}.${format}`;
  };
})(Tromino);
