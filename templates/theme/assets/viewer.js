// The viewer, and the player on the algorithm page: one state, kept in the address, and its views.
((T) => {
  "use strict";
  const { byId } = T;
  const { styles, sizes } = T.data;
  const ks = Object.keys(sizes).map(Number);
  const speeds = [...byId("speed").options].map((option) => option.value);
  const given = Object.entries(byId("player").dataset).map(([name, value]) => [name, Number(value)]);
  const example = T.figure({ by: "step", speed: "1", ...Object.fromEntries(given) });

  function read(query) {
    const board = query.board(ks[0], ks.at(-1), example);
    const readable = Object.keys(styles).filter((name) => board.k <= styles[name].max_k);
    const style = query.choice("style", readable, "color");
    let step = query.whole("step", 0, T.tileCount(board.k), null);
    let level = query.whole("level", 0, board.k, null);
    if (step !== null && !styles[style].tiled) step = query.ignore("step", T.say("valid_frame")) ?? null;
    if (level !== null && (step !== null || !styles[style].tiled)) level = query.ignore("level", T.say("valid_frame")) ?? null;
    const asked = query.choice("by", ["step", "level"], "step");
    const by = step !== null ? "step" : level !== null ? "level" : asked;
    if (!query.fields.size) return example;
    return { ...board, style, step, level, by, speed: query.choice("speed", speeds, example.speed) };
  }

  let state = T.readAddress(read);
  const current = () => state;

  function search() {
    const { k, row, col, step, level } = state;
    const unusual = (name) => (state[name] === example[name] ? null : state[name]);
    const by = T.isFrame(state) ? null : unusual("by");
    return T.search({ k, row, col, style: unusual("style"), step, level, by, speed: unusual("speed") });
  }

  function change(fields) {
    state = { ...state, ...fields };
    if ("row" in fields || "col" in fields) T.notice();
    T.writeAddress(search());
    for (const show of views) show(state);
  }

  // On a large board the figure's own frame is a hairline, so the screen outlines the calls that led there.
  function showBoard(figure) {
    const scene = T.picture(figure);
    if (figure.step && figure.k >= 6) {
      for (let call = T.tiles(figure)[figure.step - 1]; call; call = call.caller) {
        scene.square(call.top, call.left, call.size, "none", styles[figure.style].accent, scene.side / 300);
      }
    }
    board.show(scene);
  }

  const moveHole = (row, col) => change({ row, col });
  const board = new T.Board(byId("board"), {
    current: () => [state.row, state.col],
    onArrow: moveHole,
    onClick: moveHole,
  });
  const views = [showBoard, T.tell, T.player(current, change)];
  if (byId("settings")) views.push(T.settings(current, change), T.share(current, search));
  else views.push(() => (byId("open-viewer").search = search()));
  for (const show of views) show(state);
})(Tromino);
