"use strict";

const { puzzle, searches } = JSON.parse(document.getElementById("data").textContent);
const control = (id) => document.getElementById(id);

// A search's steps fall into stretches, one from each node's creation to the next's. A moment is a
// stretch and an offset in it, so searches that take different numbers of steps stay side by side.
const panels = searches.map(({ nodes, steps }, index) => {
  const firstStep = [];
  const tally = { fail: 0, board: 0, invalid: 0 };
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
    drawBoard(panel, at, puzzle);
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

// A control keeps its own keys only if it was reached with Tab. After a click they stay the page's.
let tabbed = false;
addEventListener("pointerdown", () => { tabbed = false; });
addEventListener("keydown", (event) => {
  tabbed ||= event.key === "Tab";
  const { tagName } = event.target;
  const controlsOwnKey = tabbed && (tagName === "SELECT" || (event.key === " " && tagName === "BUTTON"));
  if (!actions[event.key] || controlsOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!tabbed) event.target.blur();
  actions[event.key]();
});
control("position").max = moments.length - 1;
control("position").oninput = jump(() => Number(control("position").value));

// In a crowded tree a diamond covers its neighbours, so it is tried first. A leaf is shown as it ends.
function momentAt(panel, click) {
  const distance = (node) => Math.hypot(...panel.place(node).map((value, axis) => value - click[axis]));
  const hit = panel.diamonds.filter((node) => distance(node) <= panel.reach + 1);
  const node = (hit.length ? hit : panel.nodes).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const id = panel.nodes.indexOf(node);
  return firstMoment[id] + (node.endedAt < panel.firstStep[id + 1] ? node.endedAt - panel.firstStep[id] : 0);
}

for (const panel of panels) {
  panel.section.querySelector(".tree").onclick = ({ offsetX, offsetY }) => jump(() => momentAt(panel, [offsetX, offsetY]))();
}

function redraw() {
  drawKey(control("key"));
  show(now);
}

addEventListener("resize", redraw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
redraw();
