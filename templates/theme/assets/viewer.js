// The player on every page that has one: one state, kept in the address, and its views.
((T) => {
  "use strict";
  const { byId } = T;
  const { styles, sizes } = T.data;
  const player = byId("player");
  // A frame only reads its address, and a file on its own has none: its host may add anything there.
  const { address, playing, marks, ...given } = JSON.parse(player.dataset.start);
  const ks = Object.keys(sizes).map(Number);
  const choices = (id) => [...byId(id).options].map((option) => option.value);
  const plain = T.figure({ by: "step", speed: "1", ...given });
  const example = { ...plain, ...T.frame(plain.by, plain.step ?? plain.level) };

  function readFrame(query, k, tiled) {
    const view = query.choice("view", ["board", "split"], "board");
    const by = query.choice("by", choices("by"), view === "split" ? view : null);
    const cut = query.choice("cut", ["0", "1"], "0") === "1";
    let frame = null;
    for (const [name, last] of [["step", T.tileCount(k)], ["level", k]]) {
      const number = query.whole(name, 0, last, null);
      if (number === null) continue;
      if (frame || !tiled) query.ignore(name, T.say("valid_frame"));
      else frame = T.frame(name === "step" && by === "split" ? by : name, number, cut);
    }
    return frame ?? (tiled ? T.frame(by ?? "step", view === "split" ? 1 : null) : T.frame("step", null));
  }

  function read(query) {
    const board = query.board(ks[0], ks.at(-1), example);
    const readable = Object.keys(styles).filter((name) => board.k <= styles[name].max_k);
    const style = query.choice("style", readable, "color");
    const frame = readFrame(query, board.k, styles[style].tiled);
    const speed = query.choice("speed", choices("speed"), example.speed);
    return query.unread.size === query.fields.size ? example : { ...example, ...board, style, ...frame, speed };
  }

  let state = address ? T.readAddress(read) : example;
  const current = () => state;

  function search() {
    const { k, row, col, step, level } = state;
    const unusual = (name) => (state[name] === example[name] ? null : state[name]);
    const by = level === null ? unusual("by") : null;
    return T.search({ k, row, col, style: unusual("style"), step, level, by, cut: state.cut ? 1 : null, speed: unusual("speed") });
  }

  function change(fields) {
    state = { ...state, ...fields };
    // The message about a typed row outlasts the frames that play meanwhile.
    if ("row" in fields || "col" in fields || !byId("settings")) T.notice();
    if (address === "kept") T.writeAddress(search());
    for (const show of views) show(state);
  }

  function showBoard(figure) {
    const scene = T.playerPicture(figure);
    if (marks) scene.svg.append(...new DOMParser().parseFromString(marks, "image/svg+xml").querySelectorAll("svg > g"));
    board.show(scene);
    player.classList.toggle("dividing", figure.by === "split");
    byId("tree").replaceChildren(figure.by === "split" ? T.tree(figure) : "");
  }

  const moveHole = (row, col) => change({ row, col });
  const board = new T.Board(byId("board"), {
    current: () => [state.row, state.col],
    onArrow: moveHole,
    onClick: moveHole,
  });
  const transport = T.player(current, change);
  const views = [showBoard, T.tell, transport.show];
  if (byId("settings")) views.push(T.settings(current, change), T.share(current, search));
  if (byId("open-viewer")) views.push(() => (byId("open-viewer").search = search()));
  T.alone(current, transport);
  for (const show of views) show(state);
  if (playing && !matchMedia("(prefers-reduced-motion: reduce)").matches) transport.play();
})(Tromino);
