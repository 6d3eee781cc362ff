"use strict";

const { puzzle, searches } = JSON.parse(document.getElementById("data").textContent);
const control = (id) => document.getElementById(id);

// A node's steps run from its `first` to its `rest`, where it has been propagated and may have
// failed or given a board. The steps from there to its `last` lead on to the next node.
const panels = searches.map(({ nodes, steps }, index) => {
  const tally = { fail: 0, board: 0, invalid: 0 };
  let newest;
  steps.forEach((step, at) => {
    const node = nodes[step.node];
    if (node.first === undefined) newest = Object.assign(node, { first: at, rest: at });
    if (node.rest === at - 1 && step.kind !== "jump") node.rest = at;
    newest.last = at;
    if (step.kind === "prune") node.propagatedAt = at;
    if (step.kind in tally) {
      tally[step.kind]++;
      Object.assign(node, { end: step.kind, endedAt: at });
    }
    Object.assign(step, { at, tally: { ...tally } });
    step.reasons.forEach((reason) => { reason.kind = step.kind; });
  });
  const section = document.querySelectorAll("section")[index];
  const [board, tree, progress, list] = [".board", ".tree", ".progress", ".reasons"].map((part) => section.querySelector(part));
  const jumps = steps.filter(({ kind }) => kind === "jump");
  return { nodes, steps, jumps, tally, board, tree, progress, list, ...layOut(nodes) };
});

// A moment gives each panel its step. A search that needs fewer steps waits for the others, so
// that all enter a node together, and come to rest in it together.
const moments = [];
const restMoment = [];
for (let id = 0; panels.some((panel) => id < panel.nodes.length); id++) {
  const stretch = (from, to) => {
    const spans = panels.map(({ nodes, steps }) => (nodes[id] ? [from(nodes[id]), to(nodes[id])] : [steps.length, steps.length - 1]));
    for (let offset = 0; spans.some(([start, end]) => start + offset <= end); offset++) {
      moments.push({ id, steps: spans.map(([start, end]) => Math.min(start + offset, end)) });
    }
  };
  stretch((node) => node.first, (node) => node.rest);
  restMoment.push(moments.length - 1);
  stretch((node) => node.rest + 1, (node) => node.last);
}
// Next node stops where a node has come to rest, and where a search jumps back.
const jumpsAt = (moment) => panels.some(({ steps }, i) => {
  const at = moments[moment].steps[i];
  return steps[at].kind === "jump" && at !== moments[moment - 1].steps[i];
});
const stops = [...restMoment, ...[...moments.keys()].filter(jumpsAt)].sort((a, b) => a - b);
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
  panels.forEach((panel, index) => {
    const at = panel.at = moments[now].steps[index];
    const { tally, node } = panel.steps[at];
    panel.progress.textContent =
      `nodes ${Math.min(moments[now].id + 1, panel.nodes.length)} · failures ${tally.fail} · boards ${tally.board}`
      + (panel.tally.invalid ? ` · invalid boards ${tally.invalid}` : "")
      + (at === panel.steps.length - 1 ? " · end of the trace" : "");
    let since = at;
    while (panel.steps[since - 1]?.node === node) since--;
    panel.lines = panel.steps.slice(since, at + 1).flatMap((step) => step.reasons);
    drawTree(panel);
    select(panel, panel.lines.at(-1));
  });
}

// Shows one line's reason on the board, for one of its squares or for all. A line from an earlier
// node joins the list while it is selected.
function select(panel, reason, square) {
  panel.selected = { reason, square };
  const lines = [...new Set([...panel.lines, reason])];
  const focused = panel.list.contains(document.activeElement);
  panel.list.replaceChildren(...lines.map((line) => {
    const item = document.createElement("li");
    const onclick = () => select(panel, line);
    item.append(Object.assign(document.createElement("button"), { textContent: line.text, className: line.kind, ariaCurrent: line === reason, onclick }));
    return item;
  }));
  const { offsetTop, offsetHeight, firstChild } = panel.list.children[lines.indexOf(reason)];
  if (focused) firstChild.focus({ preventScroll: true });
  panel.list.scrollTop = Math.min(offsetTop, Math.max(panel.list.scrollTop, offsetTop + offsetHeight - panel.list.clientHeight));
  drawBoard(panel, puzzle);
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
  ArrowUp: jump(() => stops.findLast((moment) => moment < now) ?? 0),
  ArrowDown: jump(() => stops.find((moment) => moment > now) ?? Infinity),
  " ": () => play(!playing),
};
const buttons = { start: "Home", back: "ArrowLeft", play: " ", step: "ArrowRight", "next-node": "ArrowDown", end: "End" };
for (const [id, key] of Object.entries(buttons)) control(id).onclick = actions[key];

// A control keeps its own keys only if it was reached with Tab. After a click they stay the page's.
let tabbed = false;
// The press tells these, because a click's position is rounded, and a browser may move it after a tap.
let pointer, pressedAt;
addEventListener("pointerdown", ({ pointerType, offsetX, offsetY }) => {
  [tabbed, pointer, pressedAt] = [false, pointerType, [offsetX, offsetY]];
});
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

// In a crowded tree a diamond covers its neighbours. A mouse can aim at it, but a finger cannot.
function nodeAt(panel, point) {
  const offsets = (node) => panel.place(node).map((value, axis) => Math.abs(value - point[axis]));
  const distance = (node) => Math.hypot(...offsets(node));
  const hit = panel.diamonds.filter((node) => pointer === "mouse" && offsets(node).reduce((x, y) => x + y) <= panel.reach);
  return panel.nodes.indexOf((hit.length ? hit : panel.nodes).reduce((a, b) => (distance(b) < distance(a) ? b : a)));
}

// The first line on the way down to this node that took the square away, if any did.
function earlierReason(panel, square) {
  const path = new Set();
  for (let id = panel.steps[panel.at].node; id >= 0; id = panel.nodes[id].parent) path.add(id);
  for (const { node, kind, reasons } of panel.steps.slice(0, panel.at + 1).filter((step) => path.has(step.node))) {
    const queen = panel.nodes[node].queens[square.row];
    const removes = (line) => line.crossed.some(isAt(square))
      || (kind === "place" && queen >= 0 && queen !== square.column)
      || (kind === "givens" && puzzle.blocked.some(isAt(square)));
    const line = reasons.find(removes);
    if (line) return { ...line, text: `at node ${node + 1}: ${line.text}`, crossed: [square] };
  }
}

for (const panel of panels) {
  panel.tree.onclick = () => jump(() => restMoment[nodeAt(panel, pressedAt)])();
  panel.board.onclick = () => {
    const square = squareAt(panel, puzzle.size, pressedAt);
    const reason = panel.lines.findLast((line) => line.crossed.some(isAt(square))) ?? earlierReason(panel, square);
    play(false);
    if (reason) select(panel, reason, square);
  };
}

function redraw() {
  const none = (test) => !panels.some(test);
  const noDomains = none((panel) => panel.nodes[0].domains.length);
  drawKey(control("key"), {
    given: !puzzle.queens.length,
    blocked: !puzzle.blocked.length,
    forced: none((panel) => panel.nodes.some((node) => node.forced.length)),
    value: noDomains,
    invalid: none((panel) => panel.tally.invalid),
    jump: none((panel) => panel.jumps.length),
  });
  for (const panel of panels) {
    drawTree(panel);
    drawBoard(panel, puzzle);
  }
}

addEventListener("resize", redraw);
for (const media of ["(prefers-color-scheme: dark)", "print"]) matchMedia(media).addEventListener("change", redraw);
show(0);
redraw();
