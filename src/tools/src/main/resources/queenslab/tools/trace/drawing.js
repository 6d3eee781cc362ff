"use strict";

// Draws a panel's board and tree at one step, and the key to both.

const tone = (name) => getComputedStyle(document.body).getPropertyValue("--" + name).trim();
const CELL = 30;
const MARGIN = 12;
const COORDINATES = 18;
const CROWN = new Path2D("M7 25l-4-16 7 7 5-12 5 12 7-7-4 16z");
const TILE = new Path2D("M0 0h30v30h-30z");
const CROSS = new Path2D("M9 9l12 12m0-12l-12 12");
const LIGHT = { colour: "#f3e6cf", shape: TILE };
const DARK = { colour: "#cfb08a", shape: TILE };
const ON_BOARD = {
  queen: { says: "placed queen", colour: "#1f2328", shape: CROWN },
  given: { says: "given queen", colour: "#ffffff", shape: CROWN, under: { colour: "#0a3069", shape: TILE } },
  forced: { says: "forced queen", colour: "#1f2328", shape: CROWN, stroke: 1.5 },
  value: { says: "still possible", colour: "#0969da", shape: new Path2D("M11 15a4 4 0 1 0 8 0a4 4 0 1 0-8 0") },
  crossed: { says: "removed at this node", colour: "#a40e26", shape: CROSS, stroke: 1.5 },
  chosen: { says: "removed for the selected reason", colour: "#d1242f", shape: CROSS, stroke: 4 },
  attacker: { says: "attacker", colour: "#d1242f", shape: new Path2D("M1 15a14 14 0 1 0 28 0a14 14 0 1 0-28 0"), stroke: 2 },
  marked: { says: "square that the reason is about", colour: "#8250df", shape: new Path2D("M2 2h26v26h-26z"), stroke: 2.5 },
  blocked: { says: "blocked", colour: "#6b5b4b", shape: TILE },
};
const IN_TREE = {
  fail: { says: "failure", tone: "bad", path: (x, y, r) => `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z` },
  board: { says: "board", tone: "good", path: (x, y, r) => `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z` },
  invalid: { says: "invalid board", tone: "unsure", path: (x, y, r) => `M${x} ${y - r}l${r} ${2 * r}h${-2 * r}z` },
  jump: { says: "backjump", tone: "unsure", stroke: 1.5, path: (x, y, r) => arrow([x - r, y + r], [x, y - r]) },
  here: { says: "current node", tone: "accent", stroke: 2.5, path: (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0` },
};

// It bows to the right, clear of the branches that it climbs past.
function arrow([x, y], [toX, toY]) {
  return `M${x} ${y}Q${Math.max(x, toX) + 18} ${toY + 8} ${toX} ${toY}m3 6l-3 -6l7 -1`;
}

function context(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

function ink(pen, { colour, shape, stroke, under }) {
  if (under) ink(pen, under);
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: stroke ?? 1 })[stroke ? "stroke" : "fill"](shape);
}

function inkTree(pen, mark, paths) {
  ink(pen, { colour: tone(mark.tone), stroke: mark.stroke, shape: new Path2D(paths.join("")) });
}

// Leaves the panel knowing where its nodes and diamonds are, for clicks.
function drawTree(panel) {
  const { pen, width, height } = context(panel.tree);
  const gap = (width - 2 * MARGIN) / panel.leaves;
  const radius = Math.max(1, Math.min(5, gap / 2.5));
  panel.place = (node) => [MARGIN + (node.x + 0.5) * gap, MARGIN + node.depth * (height - 2 * MARGIN) / panel.levels];
  const edges = (nodes, colour, lineWidth) => {
    pen.beginPath();
    for (const node of nodes.filter(({ parent }) => parent >= 0)) {
      pen.moveTo(...panel.place(panel.nodes[node.parent]));
      pen.lineTo(...panel.place(node));
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth }).stroke();
  };
  const mark = (kind, nodes, size) => inkTree(pen, IN_TREE[kind], nodes.map((node) => IN_TREE[kind].path(...panel.place(node), size)));
  const seen = panel.nodes.filter((node) => node.first <= panel.at);
  const path = [];
  for (let node = panel.nodes[panel.steps[panel.at].node]; node; node = panel.nodes[node.parent]) path.push(node);
  edges(panel.nodes.slice(seen.length), tone("line"), 0.6);
  edges(seen, tone("muted"), gap < 3 ? 0.4 : 1);
  edges(path, tone("accent"), 2.5);
  // In a crowded tree the earlier jumps would hide the branches.
  const jumps = panel.jumps.filter(({ at }) => (gap < 3 ? at === panel.at : at <= panel.at));
  inkTree(pen, IN_TREE.jump, jumps.map(({ node, target }) => arrow(panel.place(panel.nodes[node]), panel.place(panel.nodes[target]))));
  const ended = (kind) => seen.filter((node) => node.end === kind && node.endedAt <= panel.at);
  Object.assign(panel, { diamonds: ended("board"), reach: radius + 2.5 });
  mark("fail", ended("fail"), radius);
  mark("invalid", ended("invalid"), panel.reach);
  mark("board", panel.diamonds, panel.reach);
  mark("here", [path[0]], 8);
}

// Numbers the rows and columns, and leaves the pen at the board's corner with CELL to a square.
function drawCoordinates(pen, width, n) {
  const side = (width - COORDINATES) / n;
  const every = side >= 14 ? 1 : side >= 7 ? 2 : 5;
  Object.assign(pen, { fillStyle: tone("muted"), font: "11px sans-serif", textAlign: "center", textBaseline: "middle" });
  for (let number = every; number <= n; number += every) {
    const middle = COORDINATES + (number - 0.5) * side;
    pen.fillText(number, Math.min(middle, width - 7), COORDINATES / 2);
    pen.fillText(number, COORDINATES / 2 - 1, Math.min(middle, width - 5));
  }
  pen.translate(COORDINATES, COORDINATES);
  pen.scale(side / CELL, side / CELL);
}

// Shows every cross of the node, but only the queens that have been forced by the selected line.
function drawBoard(panel, puzzle) {
  const { pen, width } = context(panel.board);
  const node = panel.nodes[panel.steps[panel.at].node];
  const { reason, square: picked } = panel.selected;
  const paint = (mark, squares) => squares.forEach(({ row, column }) => {
    pen.save();
    pen.translate(column * CELL, row * CELL);
    ink(pen, mark);
    pen.restore();
  });
  const crossed = panel.lines.flatMap((line) => line.crossed);
  const later = panel.lines.slice(panel.lines.indexOf(reason) + 1 || Infinity).flatMap((line) => line.crossed);
  // Until its own propagation has run, a node has its parent's domains.
  const propagated = node.propagatedAt <= panel.at;
  const source = propagated ? node : panel.nodes[node.parent];
  const domains = [...source?.domains ?? []];
  if (propagated) later.forEach(({ row, column }) => { domains[row] |= 1 << column; });
  const all = Array.from({ length: puzzle.size ** 2 }, (_, i) => ({ row: Math.floor(i / puzzle.size), column: i % puzzle.size }));
  const open = all.filter(({ row, column }) => domains[row] >> column & 1 && node.queens[row] < 0);
  const forced = (square) => domains[square.row] === 1 << square.column && source.forced.some(isAt(square));

  drawCoordinates(pen, width, puzzle.size);
  all.forEach((square) => paint((square.row + square.column) % 2 ? DARK : LIGHT, [square]));
  paint(ON_BOARD.queen, all.filter(({ row, column }) => node.queens[row] === column));
  paint(ON_BOARD.forced, open.filter(forced));
  paint(ON_BOARD.value, open.filter((square) => !forced(square) && !crossed.some(isAt(square))));
  paint(ON_BOARD.blocked, puzzle.blocked);
  paint(ON_BOARD.given, puzzle.queens);
  paint(ON_BOARD.crossed, crossed);
  paint(ON_BOARD.chosen, picked ? [picked] : reason.crossed);
  paint(ON_BOARD.marked, reason.marked);
  const { attacker } = reason;
  if (attacker) {
    const targets = picked ? [picked] : reason.crossed.length ? reason.crossed : reason.marked;
    const rays = targets.map(({ row, column }) => `M15 15l${(column - attacker.column) * CELL} ${(row - attacker.row) * CELL}`);
    paint({ colour: "#d1242f88", shape: new Path2D(rays.join("")), stroke: 2 }, [attacker]);
    paint(ON_BOARD.attacker, [attacker]);
  }
}

const isAt = ({ row, column }) => (other) => other.row === row && other.column === column;

function squareAt(panel, n, [x, y]) {
  const line = (offset) => Math.floor((offset - COORDINATES) * n / (panel.board.clientWidth - COORDINATES));
  return { row: line(y), column: line(x) };
}

function drawKey(list, unused) {
  list.replaceChildren();
  for (const [name, mark] of Object.entries({ ...ON_BOARD, ...IN_TREE })) {
    if (unused[name]) continue;
    const canvas = document.createElement("canvas");
    list.appendChild(document.createElement("li")).append(canvas, mark.says);
    const { pen, width } = context(canvas);
    pen.scale(width / CELL, width / CELL);
    if (mark.path) inkTree(pen, mark, [mark.path(15, 15, 10)]);
    else [LIGHT, mark].forEach((layer) => ink(pen, layer));
  }
}
