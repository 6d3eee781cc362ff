"use strict";

// Draws a panel's board and tree at one step, and the key to both.

const tone = (name) => getComputedStyle(document.body).getPropertyValue("--" + name).trim();
const CELL = 30;
const MARGIN = 12;
const CROWN = new Path2D("M7 25l-4-16 7 7 5-12 5 12 7-7-4 16z");
const TILE = new Path2D("M0 0h30v30h-30z");
const LIGHT = { colour: "#f3e6cf", shape: TILE };
const DARK = { colour: "#cfb08a", shape: TILE };
const ON_BOARD = {
  queen: { says: "queen", colour: "#1f2328", shape: CROWN },
  forced: { says: "queen forced by propagation", colour: "#1f232880", shape: CROWN },
  attacker: { says: "attacker", colour: "#d1242f", shape: CROWN },
  value: { says: "still possible", colour: "#0969da", shape: new Path2D("M11 15a4 4 0 1 0 8 0a4 4 0 1 0-8 0") },
  crossed: { says: "just pruned or rejected", colour: "#d1242f", shape: new Path2D("M9 9l12 12m0-12l-12 12"), stroke: true },
  emptied: { says: "row that ran out", colour: "#d1242f44", shape: TILE },
  blocked: { says: "blocked", colour: "#6b5b4b", shape: TILE },
};
const IN_TREE = {
  fail: { says: "failure", tone: "bad", path: (x, y, r) => `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z` },
  board: { says: "board", tone: "good", path: (x, y, r) => `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z` },
  invalid: { says: "invalid board", tone: "bad", path: (x, y, r) => `M${x} ${y - r}l${r} ${2 * r}h${-2 * r}z` },
  here: { says: "current node", tone: "accent", stroke: true, path: (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0` },
};

function context(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

function ink(pen, { colour, shape, stroke }) {
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2.5 })[stroke ? "stroke" : "fill"](shape);
}

function markNodes(pen, mark, places, radius) {
  ink(pen, { colour: tone(mark.tone), stroke: mark.stroke, shape: new Path2D(places.map(([x, y]) => mark.path(x, y, radius)).join("")) });
}

// Leaves the panel knowing where its nodes and diamonds are, for clicks.
function drawTree(panel, at) {
  const { pen, width, height } = context(panel.section.querySelector(".tree"));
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
  const seen = panel.nodes.filter((node, id) => panel.firstStep[id] <= at);
  const path = [];
  for (let node = panel.nodes[panel.steps[at].node]; node; node = panel.nodes[node.parent]) path.push(node);
  edges(panel.nodes.slice(seen.length), tone("line"), 0.6);
  edges(seen, tone("muted"), gap < 3 ? 0.4 : 1);
  edges(path, tone("accent"), 2.5);
  const ended = (kind) => seen.filter((node) => node.end === kind && node.endedAt <= at);
  Object.assign(panel, { diamonds: ended("board"), reach: radius + 2.5 });
  markNodes(pen, IN_TREE.fail, ended("fail").map(panel.place), radius);
  markNodes(pen, IN_TREE.board, panel.diamonds.map(panel.place), panel.reach);
  markNodes(pen, IN_TREE.invalid, ended("invalid").map(panel.place), panel.reach);
  markNodes(pen, IN_TREE.here, [panel.place(path[0])], 8);
}

// Numbers the rows and columns, and leaves the pen at the board's corner with CELL to a square.
function drawCoordinates(pen, width, n) {
  const margin = 18;
  const side = (width - margin) / n;
  const every = side >= 14 ? 1 : side >= 7 ? 2 : 5;
  Object.assign(pen, { fillStyle: tone("muted"), font: "11px sans-serif", textAlign: "center", textBaseline: "middle" });
  for (let number = every; number <= n; number += every) {
    const middle = margin + (number - 0.5) * side;
    pen.fillText(number, Math.min(middle, width - 7), margin / 2);
    pen.fillText(number, margin / 2 - 1, Math.min(middle, width - 5));
  }
  pen.translate(margin, margin);
  pen.scale(side / CELL, side / CELL);
}

function drawBoard(panel, at, puzzle) {
  const { pen, width } = context(panel.section.querySelector(".board"));
  const step = panel.steps[at];
  const node = panel.nodes[step.node];
  // Until its own propagation has run, a node has its parent's domains.
  const domains = node.propagatedAt <= at ? node.domains : panel.nodes[node.parent]?.domains ?? [];
  const paint = ({ row, column }, mark) => {
    pen.save();
    pen.translate(column * CELL, row * CELL);
    ink(pen, mark);
    pen.restore();
  };
  drawCoordinates(pen, width, puzzle.size);
  for (let row = 0; row < puzzle.size; row++) {
    for (let column = 0; column < puzzle.size; column++) {
      const square = { row, column };
      paint(square, (row + column) % 2 ? DARK : LIGHT);
      if (domains[row] === 0 || step.exhausted.includes(row)) paint(square, ON_BOARD.emptied);
      if (node.queens[row] === column) paint(square, ON_BOARD.queen);
      else if (domains[row] === 1 << column) paint(square, ON_BOARD.forced);
      else if (domains[row] >> column & 1) paint(square, ON_BOARD.value);
    }
  }
  puzzle.queens.forEach((square) => paint(square, ON_BOARD.queen));
  puzzle.blocked.forEach((square) => paint(square, ON_BOARD.blocked));
  const crossed = step.kind === "reject" || step.kind === "exclude" ? [step.square] : step.pruned;
  crossed.forEach((square) => paint(square, ON_BOARD.crossed));
  if (step.attacker) {
    const [down, across] = [step.square.row - step.attacker.row, step.square.column - step.attacker.column];
    paint(step.attacker, { colour: "#d1242f99", shape: new Path2D(`M15 15l${across * CELL} ${down * CELL}`), stroke: true });
    paint(step.attacker, ON_BOARD.attacker);
  }
}

function drawKey(list) {
  list.replaceChildren();
  for (const mark of [...Object.values(ON_BOARD), ...Object.values(IN_TREE)]) {
    const canvas = document.createElement("canvas");
    list.appendChild(document.createElement("li")).append(canvas, mark.says);
    const { pen, width } = context(canvas);
    pen.scale(width / CELL, width / CELL);
    if (mark.path) markNodes(pen, mark, [[15, 15]], 10);
    else [LIGHT, mark].forEach((layer) => ink(pen, layer));
  }
}
