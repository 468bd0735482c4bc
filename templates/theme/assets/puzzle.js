// Generated from templates/scripts by `make scripts`. Do not edit.
"use strict";
(() => {
  // core.js
  var shared = (name) => Tromino[name];
  var Board = /* @__PURE__ */ shared("Board");
  var Scene = /* @__PURE__ */ shared("Scene");
  var boxOf = /* @__PURE__ */ shared("boxOf");
  var byId = /* @__PURE__ */ shared("byId");
  var cellsOf = /* @__PURE__ */ shared("cellsOf");
  var covers = /* @__PURE__ */ shared("covers");
  var data = /* @__PURE__ */ shared("data");
  var holeFields = /* @__PURE__ */ shared("holeFields");
  var listen = /* @__PURE__ */ shared("listen");
  var notice = /* @__PURE__ */ shared("notice");
  var pageAddress = /* @__PURE__ */ shared("pageAddress");
  var readAddress = /* @__PURE__ */ shared("readAddress");
  var say = /* @__PURE__ */ shared("say");
  var search = /* @__PURE__ */ shared("search");
  var stored = /* @__PURE__ */ shared("stored");
  var tileCount = /* @__PURE__ */ shared("tileCount");
  var tiles = /* @__PURE__ */ shared("tiles");
  var title = /* @__PURE__ */ shared("title");
  var wholeNumber = /* @__PURE__ */ shared("wholeNumber");
  var writeAddress = /* @__PURE__ */ shared("writeAddress");

  // puzzle/game.js
  var tileAtElbow = (row, col, home2) => ({ row: row - 1 + (home2 >> 1), col: col - 1 + (home2 & 1), home: home2 });
  var elbowOf = ({ row, col, home: home2 }) => [row + 1 - (home2 >> 1), col + 1 - (home2 & 1)];
  var sameTile = (a, b) => a.row === b.row && a.col === b.col && a.home === b.home;
  var without = (tiles2, others) => tiles2.filter((tile) => !others.some((other) => sameTile(tile, other)));
  var codeOf = ({ row, col, home: home2 }, side) => (row * side + col) * 4 + home2;
  var tileOf = (code, side) => ({ row: Math.floor(code / 4 / side), col: Math.floor(code / 4) % side, home: code % 4 });
  var everyTile = (side) => Array.from({ length: 4 * side * side }, (_, code) => tileOf(code, side)).filter(({ row, col }) => Math.max(row, col) < side - 1);
  var Position = class _Position {
    constructor(board2, tiles2 = []) {
      this.board = board2;
      this.side = 2 ** board2.k;
      this.tiles = tiles2;
    }
    // The position that `text` describes, or null if its tiles are not on the board, or overlap.
    static read(board2, text) {
      return new _Position(board2).withWritten(text);
    }
    // Likewise, for more tiles on this position.
    withWritten(text) {
      let position = new _Position(this.board, this.tiles);
      for (const code of text ? text.split(".") : []) {
        const tile = tileOf(Number(code), position.side);
        if (!/^\d+$/.test(code) || !position.fits(tile)) return null;
        position = position.with(tile);
      }
      return position;
    }
    get text() {
      return this.tiles.map((tile) => codeOf(tile, this.side)).join(".");
    }
    get won() {
      return this.tiles.length === tileCount(this.board.k);
    }
    // The tiles that the recursion would not place.
    get strays() {
      return without(this.tiles, tiles(this.board));
    }
    isHole(row, col) {
      return row === this.board.row && col === this.board.col;
    }
    tileAt(row, col) {
      const inBox = (tile) => row - tile.row >> 1 === 0 && col - tile.col >> 1 === 0;
      return this.tiles.find((tile) => inBox(tile) && covers(tile, row, col));
    }
    isFree(cell) {
      return cell.every((at) => at >= 0 && at < this.side) && !this.isHole(...cell) && !this.tileAt(...cell);
    }
    fits(tile) {
      return cellsOf(tile).every((cell) => this.isFree(cell));
    }
    // A tile takes the first colour that none of its neighbours has, and keeps it.
    with({ row, col, home: home2 }) {
      const around = cellsOf({ row, col, home: home2 }).flatMap(([r, c]) => [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]);
      const taken = around.map((cell) => this.tileAt(...cell)?.colour);
      const palette = data.colours.puzzle;
      const colour = palette.find((candidate) => !taken.includes(candidate)) ?? palette[0];
      return new _Position(this.board, [...this.tiles, { row, col, home: home2, colour }]);
    }
    without(tiles2) {
      return new _Position(this.board, without(this.tiles, tiles2));
    }
  };
  var Game = class {
    constructor(positions) {
      this.positions = positions;
    }
    get now() {
      return this.positions.at(-1);
    }
    get canUndo() {
      return this.positions.length > 1 || this.now.tiles.length > 0;
    }
    move(position) {
      this.positions.push(position);
    }
    // Before the oldest position that is known, its tiles went down one by one.
    undo() {
      const undone = this.positions.pop();
      if (!this.positions.length) this.move(undone.without(undone.tiles.slice(-1)));
    }
  };

  // puzzle/completion.js
  var IMPOSSIBLE = 2 ** 29;
  var run = (taken) => 31 - Math.clz32(~taken & taken + 1);
  function movesOf({ k, row, col }, placed) {
    const side = 2 ** k;
    const spotsOf = (tile) => cellsOf(tile).map(([r, c]) => r * side + c);
    const owners = new Map(placed.map((tile, at) => [spotsOf(tile)[0], { tile, cost: placed.length ** 2 + placed.length - at }]));
    const moves = Array.from({ length: side * side }, () => []);
    for (const tile of everyTile(side).filter((each) => !covers(each, row, col))) {
      const spots = spotsOf(tile);
      const lost = spots.map((spot) => owners.get(spot)).filter((owner) => owner && !sameTile(owner.tile, tile));
      moves[spots[0]].push({
        tile,
        mask: spots.reduce((mask, spot) => mask | 1 << spot - spots[0], 0),
        cost: lost.reduce((sum, owner) => sum + owner.cost, 0)
      });
    }
    moves[row * side + col].push({ tile: null, mask: 1, cost: 0 });
    return moves.map((choices) => choices.sort((a, b) => a.cost - b.cost));
  }
  function cheapest(moves, side) {
    const known = moves.map(() => null);
    function least(from, ahead) {
      const at = from + run(ahead);
      const taken = ahead >> at - from;
      if (at === moves.length) return 0;
      const costs = known[at] ??= new Int32Array(1 << side);
      if (costs[taken >> 1]) return costs[taken >> 1] - 1;
      let best = IMPOSSIBLE;
      for (const { mask, cost } of moves[at]) {
        if (cost < best && !(mask & taken)) best = Math.min(best, cost + least(at, taken | mask));
      }
      costs[taken >> 1] = best + 1;
      return best;
    }
    if (least(0, 0) === IMPOSSIBLE) return null;
    const tiles2 = [];
    for (let [at, taken] = [0, 0]; at < moves.length; [at, taken] = [at + run(taken), taken >> run(taken)]) {
      const best = least(at, taken);
      const move = moves[at].find(({ mask, cost }) => !(mask & taken) && cost + least(at, taken | mask) === best);
      if (move.tile) tiles2.push(move.tile);
      taken |= move.mask;
    }
    return tiles2;
  }
  var completion = (board2, placed) => {
    const side = 2 ** board2.k;
    const moves = movesOf(board2, placed);
    const keepingAll = moves.map((choices) => choices.filter((move) => !move.cost));
    const tiling = cheapest(keepingAll, side) ?? cheapest(moves, side);
    return { takeBack: without(placed, tiling), add: without(tiling, placed) };
  };

  // puzzle/hint.js
  function about(tile) {
    const [row, col] = elbowOf(tile);
    return { row, col, corner: say(`corner${tile.home}`) };
  }
  function fromRecursion(position) {
    const [call] = without(tiles(position.board), position.tiles);
    const phrase = position.isHole(...call.hole) ? "hint_hole" : "hint_stand_in";
    return { phrase, fields: { ...about(call), size: call.size }, tile: call, call };
  }
  function fromCompletion(position, add) {
    const fitting = everyTile(position.side).filter((tile2) => position.fits(tile2));
    const ways = {};
    for (const cell2 of fitting.flatMap(cellsOf)) ways[cell2] = (ways[cell2] ?? 0) + 1;
    const latest = position.tiles.at(-1);
    const distance = ([row, col]) => Math.hypot(row - latest.row - 0.5, col - latest.col - 0.5);
    const [{ tile, cell }] = add.flatMap((each) => cellsOf(each).map((at) => ({ tile: each, cell: at }))).sort((a, b) => ways[a.cell] - ways[b.cell] || distance(a.cell) - distance(b.cell));
    const fields = { ...about(tile), tight_row: cell[0], tight_col: cell[1] };
    return { phrase: ways[cell] === 1 ? "hint_forced" : "hint_own", fields, tile };
  }
  var deadEnd = (takeBack2) => ({
    phrase: takeBack2.length === 1 ? "dead_end_one" : "dead_end",
    fields: { ...about(takeBack2.at(-1)), count: takeBack2.length },
    takeBack: takeBack2
  });
  var hint = (position) => {
    if (!position.strays.length) return fromRecursion(position);
    const { takeBack: takeBack2, add } = completion(position.board, position.tiles);
    return takeBack2.length ? deadEnd(takeBack2) : fromCompletion(position, add);
  };

  // puzzle/this-tab.js
  var recall = (name) => stored(() => JSON.parse(sessionStorage.getItem(`tromino-puzzle:${name}`) ?? "null"));
  var remember = (name, value) => stored(() => sessionStorage.setItem(`tromino-puzzle:${name}`, JSON.stringify(value)));

  // puzzle/own-address.js
  var listed = () => recall("addresses") ?? [];
  var [arrival] = (
    /** @type {PerformanceNavigationTiming[]} */
    performance.getEntriesByType("navigation")
  );
  var isNewEntry = document.readyState !== "complete" && arrival?.type === "navigate";
  var openedAtOwnAddress = !isNewEntry && listed().includes(location.search);
  var queries = openedAtOwnAddress ? [location.search] : [];
  function markAddress(query, copiesSavedGame) {
    const others = listed();
    for (const old of queries) if (others.includes(old)) others.splice(others.indexOf(old), 1);
    queries = copiesSavedGame ? [.../* @__PURE__ */ new Set([location.search, query])] : [];
    remember("addresses", copiesSavedGame ? [...others, ...queries] : others.filter((other) => other !== query));
  }

  // puzzle/puzzle-picture.js
  var { colours, drawing } = data;
  var colourOf = (tile) => tile.colour;
  function ghost(scene, tile, fill, stroke) {
    const path = scene.outlines([tile], fill, stroke, 1.5 * scene.weight);
    path.setAttribute("fill-opacity", 0.45);
    path.setAttribute("stroke-dasharray", "0.2 0.12");
    return path;
  }
  function indices(scene, named) {
    const away = drawing.indexOffset - 0.5;
    const colour = (axis, at) => named?.[axis] === at ? colours.accent : colours.index;
    const labels = Array.from({ length: scene.side }, (_, at) => [[at, away, at, colour(0, at)], [away, at, at, colour(1, at)]]);
    scene.labels(labels.flat(), Math.max(drawing.indexSize, scene.side / 34));
  }
  function crossOut(scene, tiles2) {
    const crosses = tiles2.flatMap(cellsOf).map(([row, col]) => `M${col + 0.3} ${row + 0.3}l.4 .4m0 -.4l-.4 .4`).join("");
    scene.outlines(tiles2, colours.paper, colours.accent, scene.bold).setAttribute("fill-opacity", 0.7);
    scene.path(crosses, "none", colours.accent, scene.bold).classList.add("crosses");
  }
  var puzzlePicture = (position, description, { hint: hint3, preview, cursor: cursor2 }) => {
    const { k, row, col } = position.board;
    const scene = new Scene(k, title(position.board), description, true);
    const box = hint3.call && boxOf(hint3.call);
    if (box) scene.square(...box, colours.wash);
    scene.emptyBoard();
    scene.tiles(position.tiles, colourOf);
    scene.hole(row, col);
    if (hint3.takeBack) crossOut(scene, hint3.takeBack);
    if (box) {
      scene.square(...box, "none", colours.accent, scene.bold);
      scene.standIn(hint3.call, position.tiles, colourOf);
    }
    const hinted = hint3.tile && ghost(scene, hint3.tile, colours.accent, colours.accent);
    if (preview) {
      const fill = position.fits(preview) ? colours.strong : "none";
      (preview === hint3.tile ? hinted : ghost(scene, preview, fill, colours.index)).classList.add("preview");
    }
    if (cursor2) scene.square(cursor2[0] + 0.3, cursor2[1] + 0.3, 0.4, colours.accent, colours.paper);
    indices(scene, cursor2);
    return scene;
  };

  // puzzle/saved-games.js
  var PREFIX = "tromino-puzzle:";
  var nameOf = ({ k, row, col }) => `${k},${row},${col}`;
  var read = (name) => stored(() => localStorage.getItem(PREFIX + name)) ?? "";
  var played = /* @__PURE__ */ new Map();
  var isUpToDate = (board2) => played.get(nameOf(board2))?.text === read(nameOf(board2));
  function textOf(positions) {
    const parts = positions.map(({ text }, at) => {
      const added = at > 0 && at < positions.length - 1 && /^(.+)\.(\d+)$/.exec(text);
      return added && added[1] === positions[at - 1].text ? `+${added[2]}` : text;
    });
    return parts.join(" ");
  }
  function positionsIn(board2, text) {
    const positions = [];
    for (const part of text.split(" ")) {
      const position = part.startsWith("+") ? positions.at(-1)?.withWritten(part.slice(1)) : Position.read(board2, part);
      if (position) positions.push(position);
    }
    return positions;
  }
  function latestBoards() {
    const boards = [...read("latest").matchAll(/(\d+),(\d+),(\d+)/g)].map(([, k, row, col]) => ({ k: +k, row: +row, col: +col }));
    return boards.filter(({ k, row, col }) => Math.max(row, col) < 2 ** k);
  }
  var savedGames = {
    // The board's game as it was left, or a new one.
    open(board2) {
      if (isUpToDate(board2)) return played.get(nameOf(board2)).game;
      const positions = positionsIn(board2, read(nameOf(board2)));
      const game = new Game(positions.length ? positions : [new Position(board2)]);
      played.set(nameOf(board2), { game, text: read(nameOf(board2)) });
      return game;
    },
    get allowed() {
      return stored(() => localStorage.length >= 0) ?? false;
    },
    /**
     * Whether the stored game of its board stands at this position.
     * @param {Position} position
     */
    holds(position) {
      return read(nameOf(position.board)).split(" ").at(-1) === position.text;
    },
    keep(game) {
      const { now, positions } = game;
      const text = textOf(positions);
      const latest = [now.board, ...latestBoards().filter(({ k }) => k !== now.board.k)];
      stored(() => {
        if (text) localStorage.setItem(PREFIX + nameOf(now.board), text);
        else localStorage.removeItem(PREFIX + nameOf(now.board));
        localStorage.setItem(`${PREFIX}latest`, latest.map(nameOf).join(" "));
      });
      played.set(nameOf(now.board), { game, text: read(nameOf(now.board)) });
    },
    // Of the boards whose k is one of `ks`, the one that was played last.
    latest(ks2) {
      return latestBoards().find(({ k }) => ks2.includes(k));
    },
    // Calls `changed` when another tab, or a page visited since this one, has played on.
    watch(board2, changed2) {
      for (const type of ["storage", "pageshow"]) listen(type, () => isUpToDate(board2()) || changed2());
    }
  };

  // puzzle/sitting.js
  var sameBoard = (a, b) => a.k === b.k && a.row === b.row && a.col === b.col;
  var Sitting = class {
    // `linked` is the position that the address gives, if any. A saved game stays as it is until the first move.
    constructor(board2, linked) {
      this.game = savedGames.open(board2);
      const saved = this.now;
      const follows = linked && linked.text !== saved.text;
      this.link = follows && saved.tiles.length ? linked : null;
      if (follows && !this.link) this.game = new Game([...this.game.canUndo ? this.game.positions : [], linked]);
      const before = recall("sitting");
      const goesOn = before && sameBoard(before.board, board2) && (!follows || before.link === linked.text);
      this.trail = goesOn ? before.trail : [];
      this.rememberTrail();
      this.greeting = !saved.tiles.length ? "start" : follows ? "linked_over_saved" : "resumed";
    }
    get now() {
      return this.link ?? this.game.now;
    }
    get justArrived() {
      return this.trail.at(-1)?.arrivedWith === this.game.positions.length;
    }
    get canUndo() {
      return this.justArrived || this.game.canUndo;
    }
    get place() {
      return { board: this.now.board, link: this.link?.text ?? null };
    }
    rememberTrail() {
      remember("sitting", { ...this.place, trail: this.trail });
    }
    save() {
      savedGames.keep(this.game);
      this.rememberTrail();
    }
    move(position) {
      if (this.link) this.game.move(this.link);
      this.link = null;
      this.game.move(position);
      this.save();
    }
    // A hole that is `typed` passes through others on the way, and Undo should not stop at each.
    goTo(board2, typed = false) {
      if (typed && this.justArrived && this.trail.at(-1).typed) this.goBack();
      if (!sameBoard(board2, this.now.board)) {
        if (this.game.canUndo) savedGames.keep(this.game);
        const left = this.place;
        [this.game, this.link] = [savedGames.open(board2), null];
        this.trail.push({ left, typed, arrivedWith: this.game.positions.length });
      }
      this.save();
    }
    // The game is opened afresh, since another tab may have played on.
    goBack() {
      const { board: board2, link } = this.trail.pop().left;
      [this.game, this.link] = [savedGames.open(board2), link && Position.read(board2, link)];
    }
    undo() {
      if (this.link) this.link = null;
      else if (this.justArrived) this.goBack();
      else this.game.undo();
      this.save();
    }
  };

  // puzzle/puzzle.js
  var EXAMPLE = { k: 3, row: 1, col: 5 };
  var CLOCKWISE = [1, 3, 0, 2];
  var DOUBLE_TAP_MS = 500;
  var ks = [...byId("k").options].map((option) => Number(option.value));
  var element = byId("board");
  var sitting = readAddress((query) => {
    const named = ["k", "row", "col", "hole", "tiles"].some((name) => query.has(name));
    const opened = !named && savedGames.latest(ks) || query.board(ks[0], ks.at(-1), EXAMPLE);
    const read2 = (text) => Position.read(opened, text) ?? void 0;
    const linked = query.read("tiles", read2, say("valid_tiles"), null);
    return new Sitting(opened, linked?.tiles.length && !openedAtOwnAddress ? linked : null);
  });
  var home = 1;
  var cursor = [1, 0];
  var aiming = false;
  var pointed = null;
  var hint2 = {};
  var picking = false;
  var pressedAt = 0;
  var tapped = null;
  var tileFor = (cell) => hint2.tile && covers(hint2.tile, ...cell) ? hint2.tile : tileAtElbow(...cell, home);
  var search2 = (withTiles) => search({ ...sitting.now.board, tiles: withTiles && sitting.now.text || null });
  function draw() {
    const { now } = sitting;
    const tally = say("count", { placed: now.tiles.length, count: tileCount(now.board.k) });
    const aimed = pointed ?? (aiming && cursor);
    const preview = aimed && !picking && now.isFree(aimed) && tileFor(aimed);
    board.show(puzzlePicture(now, tally, { hint: hint2, preview, cursor: aiming ? cursor : null }));
    showFields(now.board);
    byId("tally").textContent = tally;
    byId("k").value = now.board.k;
    byId("pieces").elements[home].checked = true;
    byId("undo").setAttribute("aria-disabled", !sitting.canUndo);
    byId("clear").setAttribute("aria-disabled", !now.tiles.length);
    byId("pick").setAttribute("aria-pressed", picking);
    byId("link").textContent = pageAddress() + search2(byId("with-tiles").checked);
    byId("puzzle").classList.toggle("won", now.won && !picking);
  }
  function tell(phrase, fields) {
    const { now } = sitting;
    if (now.won && !picking && phrase !== "linked_over_saved") phrase = now.strays.length ? "won_own" : "won";
    byId("told").textContent = say(phrase, { ...now.board, ...fields });
    draw();
  }
  function updateAddress() {
    writeAddress(search2(true));
    markAddress(search2(true), savedGames.holds(sitting.now));
  }
  function changed(phrase, fields, stillTrue = {}) {
    [hint2, picking, tapped] = [stillTrue, false, null];
    cursor = cursor.map((at) => Math.min(at, sitting.now.side - 1));
    notice();
    updateAddress();
    tell(phrase, fields);
  }
  function goTo(to, typed) {
    sitting.goTo(to, typed);
    pointed = null;
    const phrase = sitting.now.tiles.length ? "new_board_resumed" : "new_board";
    changed(sitting.justArrived ? phrase : "same_board");
  }
  function takeBack(tile) {
    const left = hint2.takeBack?.includes(tile) && without(hint2.takeBack, [tile]);
    sitting.move(sitting.now.without([tile]));
    if (!left?.length) return changed(left ? "way_clear" : "removed");
    const next = deadEnd(left);
    cursor = elbowOf(left.at(-1));
    changed(next.phrase, next.fields, next);
  }
  function act(...cell) {
    const { now } = sitting;
    const [under, tile] = [now.tileAt(...cell), tileFor(cell)];
    cursor = cell;
    if (picking) {
      goTo({ k: now.board.k, row: cell[0], col: cell[1] });
      return tile;
    }
    if (under) {
      takeBack(under);
      return under;
    }
    if (!now.fits(tile)) {
      hint2 = {};
      return tell(now.isHole(...cell) ? "on_hole" : "no_fit");
    }
    const [row, col] = elbowOf(tile);
    sitting.move(now.with(tile));
    changed("placed", { row, col });
    return tile;
  }
  function click(...cell) {
    if (tapped && pressedAt - tapped.at < DOUBLE_TAP_MS && covers(tapped.tile, ...cell)) return;
    const tile = act(...cell);
    tapped = tile && { tile, at: pressedAt };
  }
  function aim(row, col) {
    const { now } = sitting;
    [cursor, aiming, pointed] = [[row, col], true, null];
    const what = now.tileAt(row, col) ? "covered" : now.isHole(row, col) ? "hole" : "free";
    byId("cursor").textContent = say("cursor", { row, col, what: say(`cursor_${what}`) });
    draw();
  }
  function turn(to) {
    const fields = { corner: say(`corner${to}`) };
    [home, tapped] = [to, null];
    if (!hint2.tile) {
      byId("cursor").textContent = say("turned", fields);
      return draw();
    }
    hint2 = {};
    tell("turned", fields);
  }
  function giveHint() {
    [picking, tapped] = [false, null];
    if (sitting.now.won) return tell("won");
    hint2 = hint(sitting.now);
    home = hint2.tile?.home ?? home;
    cursor = elbowOf(hint2.tile ?? hint2.takeBack.at(-1));
    tell(hint2.phrase, hint2.fields);
  }
  function undo() {
    if (!sitting.canUndo) return;
    sitting.undo();
    changed("undone");
  }
  function pick(on) {
    [picking, hint2, tapped] = [on, {}, null];
    if (sitting.link) tell(on ? "picking_linked" : "linked_over_saved");
    else tell(on ? "picking" : "start");
    if (on) element.focus();
  }
  function anyBoard(k) {
    const [row, col] = [0, 1].map(() => Math.floor(Math.random() * 2 ** k));
    return sitting.now.isHole(row, col) ? anyBoard(k) : { k, row, col };
  }
  function boardOfSize(k) {
    const [row, col] = ["row", "col"].map((name) => wholeNumber(byId(name).value, 0, 2 ** k - 1));
    if (Math.max(row, col) >= sitting.now.side) return { k, row, col };
    return savedGames.latest([k]) ?? anyBoard(k);
  }
  function showAim(shown, cell = null) {
    [aiming, pointed] = [shown, cell];
    draw();
  }
  var rotate = () => turn(CLOCKWISE[home]);
  var place = () => act(...cursor);
  var LETTERS = /* @__PURE__ */ new Map([["r", rotate], ["u", undo], ["h", giveHint]]);
  function actionOf({ key, target, ctrlKey, metaKey, altKey, shiftKey }) {
    const letter = key?.toLowerCase();
    if (altKey) return null;
    if (ctrlKey || metaKey) return letter === "z" && !shiftKey && target.type !== "number" && undo;
    if (key === "Escape") return picking && (() => pick(false));
    if (key === "Enter" || key === " ") return target === element && place;
    return byId("puzzle").contains(target) && !target.closest(".fields label") && LETTERS.get(letter);
  }
  var board = new Board(element, { current: () => cursor, onArrow: aim, onClick: click });
  var showFields = holeFields(() => sitting.now.board, (change) => goTo({ ...sitting.now.board, ...change }, true));
  listen("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    aiming ||= event.target === element;
    if (!(event.repeat && action === place)) action();
  });
  element.onpointerdown = (event) => pressedAt = event.timeStamp;
  element.onpointermove = (event) => {
    const cell = event.pointerType === "touch" ? null : board.cellAt(event);
    if (`${cell}` === `${pointed}`) return;
    cursor = cell ?? cursor;
    showAim(Boolean(cell), cell);
  };
  element.oncontextmenu = (event) => {
    event.preventDefault();
    rotate();
  };
  element.onfocus = () => showAim(aiming || element.matches(":focus-visible"), pointed);
  element.onpointerleave = element.onblur = () => showAim(false);
  byId("pieces").onchange = ({ target }) => turn(Number(target.value));
  byId("rotate").onclick = rotate;
  byId("undo").onclick = undo;
  byId("hint").onclick = giveHint;
  byId("pick").onclick = () => pick(!picking);
  byId("new-hole").onclick = () => goTo(anyBoard(sitting.now.board.k));
  byId("with-tiles").onchange = draw;
  byId("k").onchange = ({ target }) => goTo(boardOfSize(Number(target.value)));
  byId("clear").onclick = () => {
    if (!sitting.now.tiles.length) return;
    sitting.move(new Position(sitting.now.board));
    changed("cleared");
  };
  savedGames.watch(() => sitting.now.board, () => {
    sitting = new Sitting(sitting.now.board, null);
    changed(sitting.greeting);
  });
  listen("popstate", updateAddress);
  if (openedAtOwnAddress && location.search) updateAddress();
  else markAddress(location.search, savedGames.holds(sitting.now));
  byId("saved").hidden = !savedGames.allowed;
  tell(sitting.greeting);
  Object.assign(Tromino, { completion });
})();
