"use strict";

const { puzzle, searches } = JSON.parse(document.getElementById("data").textContent);
const n = puzzle.size;
const control = (id) => document.getElementById(id);
const tone = (name) => getComputedStyle(document.body).getPropertyValue("--" + name).trim();
const CROWN = new Path2D("M7 25l-4-16 7 7 5-12 5 12 7-7-4 16z");
const CELL = 30;
const MARGIN = 12;

// A search's steps fall into stretches, one from each node's creation to the next's. A moment is a
// stretch and an offset in it, so searches that take different numbers of steps stay side by side.
const panels = searches.map(({ nodes, steps }, index) => {
  const firstStep = [];
  const tally = { fail: 0, board: 0 };
  steps.forEach((step, at) => {
    if (step.node === firstStep.length) firstStep.push(at);
    if (step.kind === "prune") nodes[step.node].propagatedAt = at;
    if (step.kind in tally) {
      tally[step.kind]++;
      Object.assign(nodes[step.node], { end: step.kind, endedAt: at });
    }
    step.tally = { ...tally };
  });
  firstStep.push(steps.length);
  return { nodes, steps, firstStep, section: document.querySelectorAll("section")[index], ...layOut(nodes) };
});

const moments = [];
const firstMoment = [];
for (let node = 0; panels.some((panel) => node < panel.nodes.length); node++) {
  firstMoment.push(moments.length);
  const length = Math.max(...panels.map(({ firstStep }) => firstStep[node + 1] - firstStep[node] || 0));
  for (let offset = 0; offset < length; offset++) moments.push({ node, offset });
}
let now = 0;
let playing = false;

// Leaves stand side by side in search order, and a parent stands midway over its children.
function layOut(nodes) {
  let leaves = 0;
  nodes.forEach((node, id) => { if (nodes[id + 1]?.parent !== id) node.x = leaves++; });
  for (const node of [...nodes].reverse()) {
    node.x ??= (node.left + node.right) / 2;
    const parent = nodes[node.parent];
    if (parent) Object.assign(parent, { left: node.x, right: parent.right ?? node.x });
  }
  return { leaves, levels: nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 1) };
}

function context(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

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
  const ended = (kind) => seen.filter((node) => node.end === kind && node.endedAt <= at).map(panel.place);
  pen.fillStyle = tone("bad");
  for (const [x, y] of ended("fail")) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  pen.fillStyle = tone("good");
  const tip = radius + 2.5;
  for (const [x, y] of ended("board")) pen.fill(new Path2D(`M${x} ${y - tip}l${tip} ${tip}l-${tip} ${tip}l-${tip} -${tip}z`));
  pen.beginPath();
  pen.arc(...panel.place(path[0]), 8, 0, 2 * Math.PI);
  pen.stroke();
}

function drawBoard(panel, at) {
  const { pen, width } = context(panel.section.querySelector(".board"));
  const step = panel.steps[at];
  const node = panel.nodes[step.node];
  // Until its own propagation has run, a node has its parent's domains.
  const domains = node.propagatedAt <= at ? node.domains : panel.nodes[node.parent]?.domains ?? [];
  const paint = ({ row, column }, colour, shape, stroke) => {
    pen.save();
    pen.translate(column * CELL, row * CELL);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2.5 })[stroke ? "stroke" : "fill"](shape);
    pen.restore();
  };
  const [tile, dot, cross] = ["M0 0h30v30h-30z", "M11 15a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M9 9l12 12m0-12l-12 12"].map((d) => new Path2D(d));
  pen.scale(width / (n * CELL), width / (n * CELL));
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const square = { row, column };
      paint(square, (row + column) % 2 ? "#cfb08a" : "#f3e6cf", tile);
      if (domains[row] === 0) paint(square, "#d1242f44", tile);
      if (node.queens[row] === column) paint(square, "#1f2328", CROWN);
      else if (domains[row] === 1 << column) paint(square, "#1f232880", CROWN);
      else if (domains[row] >> column & 1) paint(square, "#0969da", dot);
    }
  }
  puzzle.queens.forEach((square) => paint(square, "#1f2328", CROWN));
  puzzle.blocked.forEach((square) => paint(square, "#6b5b4b", tile));
  const crossed = step.kind === "reject" || step.kind === "exclude" ? [step.square] : step.pruned;
  crossed.forEach((square) => paint(square, "#d1242f", cross, true));
  if (step.attacker) {
    const [down, across] = [step.square.row - step.attacker.row, step.square.column - step.attacker.column];
    paint(step.attacker, "#d1242f99", new Path2D(`M15 15l${across * CELL} ${down * CELL}`), true);
    paint(step.attacker, "#d1242f", CROWN);
  }
}

function show(moment) {
  now = Math.max(0, Math.min(moments.length - 1, moment));
  control("position").value = now;
  const { node, offset } = moments[now];
  for (const panel of panels) {
    const over = node >= panel.nodes.length;
    const at = over ? panel.steps.length - 1 : Math.min(panel.firstStep[node] + offset, panel.firstStep[node + 1] - 1);
    const { tally, text } = panel.steps[at];
    panel.section.querySelector(".progress").textContent =
      `nodes ${Math.min(node + 1, panel.nodes.length)} · failures ${tally.fail} · boards ${tally.board}`
      + (at === panel.steps.length - 1 ? " · end of the trace" : "");
    panel.section.querySelector(".event").textContent = text;
    drawTree(panel, at);
    drawBoard(panel, at);
  }
}

function play(on) {
  playing = on && {};
  control("play").textContent = on ? "Pause" : "Play";
  const run = playing;
  let owed = 1;
  let last = performance.now();
  const frame = () => {
    if (playing !== run) return;
    owed += (performance.now() - last) / 1000 * control("speed").value;
    last = performance.now();
    if (owed >= 1) show(now + Math.floor(owed));
    owed %= 1;
    if (now === moments.length - 1) play(false);
    else requestAnimationFrame(frame);
  };
  if (on && now === moments.length - 1) show(0);
  if (on) requestAnimationFrame(frame);
}

const jump = (target) => () => { play(false); show(target()); };
const actions = {
  Home: jump(() => 0),
  End: jump(() => Infinity),
  ArrowLeft: jump(() => now - 1),
  ArrowRight: jump(() => now + 1),
  ArrowUp: jump(() => firstMoment[moments[Math.max(0, now - 1)].node]),
  ArrowDown: jump(() => firstMoment[moments[now].node + 1] ?? Infinity),
  " ": () => play(!playing),
};
const buttons = { start: "Home", back: "ArrowLeft", play: " ", step: "ArrowRight", "next-node": "ArrowDown", end: "End" };
for (const [id, key] of Object.entries(buttons)) control(id).onclick = actions[key];
addEventListener("keydown", (event) => {
  const controlsOwnKey = event.target.tagName === "SELECT" || (event.key === " " && event.target.tagName === "BUTTON");
  if (!actions[event.key] || controlsOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[event.key]();
});
control("position").max = moments.length - 1;
control("position").oninput = jump(() => Number(control("position").value));
for (const panel of panels) {
  panel.section.querySelector(".tree").onclick = ({ offsetX, offsetY }) => {
    const distances = panel.nodes.map(panel.place).map(([x, y]) => Math.hypot(x - offsetX, y - offsetY));
    jump(() => firstMoment[distances.indexOf(Math.min(...distances))])();
  };
}
addEventListener("resize", () => show(now));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(now));
show(0);
