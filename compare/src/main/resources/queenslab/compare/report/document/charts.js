"use strict";

// The frame around a plot: its size, legend and tooltip, and saving it.

const PAPER = { ink: "#1f2328", muted: "#59636e", line: "#d1d9e0", paper: "#ffffff", bad: "#cf222e" };
const PAPER_WIDTH = 680;
const FACETED = data.panels.length > 1;
const charts = [];

function element(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function screenTones() {
  const style = getComputedStyle(document.body);
  return Object.fromEntries(Object.keys(PAPER).map((name) => [name, style.getPropertyValue("--" + name).trim()]));
}

// ECharts wraps a legend, but does not say how high it comes out.
function legendHeight(names, width) {
  let rows = 1;
  let used = 0;
  for (const name of names) {
    const item = Math.min(width, 42 + echarts.format.getTextRect(name, "12px sans-serif").width);
    [rows, used] = used + item > width - 10 ? [rows + 1, item] : [rows, used + item];
  }
  return 25 * rows + 8;
}

// Names every line at the pointer's x, or every point at its place. Users' names stay text.
function tooltip(series, pointwise) {
  return {
    trigger: pointwise ? "item" : "axis", confine: true, className: "tooltip", transitionDuration: 0,
    formatter(hit) {
      const items = pointwise
        ? series.flatMap((each) => each.data).filter((item) => String(item.value) === String(hit.value))
        : hit.map((each) => ({ ...each.data, color: each.color })).sort((a, b) => b.value[1] - a.value[1]);
      const list = document.createElement("div");
      for (const { tip, color } of items.filter((item) => item.tip)) element(list, "div", tip).style.borderColor = color;
      return list;
    },
  };
}

// Returns the plot's note. With a title, the picture stands alone.
function paint(chart, { plot, hidden, small }, tones, width, title) {
  const { series, xAxis, yAxis, note, pointwise } = plot(tones);
  const names = [...new Set(series.map((each) => each.name).filter(Boolean))];
  const top = title ? 68 : 20;
  const height = top + (small ? 165 : 290);
  const footer = title && note ? 20 * Math.ceil(note.length / 100) + 10 : 0;
  chart.resize({ width, height: height + 50 + legendHeight(names, width) + footer });
  chart.setOption({
    animation: false, backgroundColor: tones.paper, series, xAxis, yAxis: { ...yAxis, nameGap: 68 },
    title: title ? [
      { text: title, subtext: data.title, textStyle: { color: tones.ink, fontSize: 16 }, subtextStyle: { color: tones.muted } },
      { text: note, bottom: 0, textStyle: { color: tones.muted, fontSize: 11, fontWeight: "normal", width: width - 20, overflow: "break" } },
    ] : [],
    grid: { left: 84, right: 26, top, height: height - top },
    legend: {
      data: names, top: height + 46, left: 0, textStyle: { color: tones.ink }, inactiveColor: tones.line,
      selected: Object.fromEntries([...hidden].map((name) => [name, false])),
      formatter: (name) => echarts.format.truncateText(name, width - 50, "12px sans-serif"),
    },
    tooltip: tooltip(series, pointwise),
  }, true);
  return note;
}

function draw(entry, printing = false) {
  const width = printing ? (entry.small ? PAPER_WIDTH / 2 - 12 : PAPER_WIDTH) : entry.figure.clientWidth;
  entry.note.textContent = paint(entry.chart, entry, printing ? PAPER : screenTones(), width);
}

// In the colours of paper whatever the screen's, since it is meant for a document.
function standaloneSvg(entry) {
  const holder = document.createElement("div");
  const chart = echarts.init(holder, null, { renderer: "svg", width: 300, height: 300 });
  paint(chart, { ...entry, small: false }, PAPER, PAPER_WIDTH, entry.title());
  chart.getZr().flush();
  const svg = holder.querySelector("svg");
  svg.removeAttribute("style");
  svg.setAttribute("viewBox", `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
  const text = new XMLSerializer().serializeToString(svg);
  chart.dispose();
  return text;
}

function addChart(parent, heading, { title, plot, controls = [], small = false }) {
  const figure = element(parent, "figure");
  const header = element(figure, "header");
  element(header, small ? "h3" : "h2", heading);
  const chart = echarts.init(element(figure, "div", "", "chart"), null, { renderer: "svg", width: 200, height: 200 });
  const entry = { chart, figure, title, plot, small, hidden: new Set(), note: element(figure, "figcaption", "", "muted") };
  chart.on("legendselectchanged", ({ name, selected }) => entry.hidden[selected[name] ? "delete" : "add"](name));
  for (const control of controls) header.appendChild(control).onchange = () => draw(entry);
  element(header, "button", "Save as SVG").onclick = () => Object.assign(document.createElement("a"), {
    href: "data:image/svg+xml;charset=utf-8," + encodeURIComponent(standaloneSvg(entry)),
    download: title().toLowerCase().replace(/\W+/g, "-") + ".svg",
  }).click();
  charts.push(entry);
}

// One chart, or a panel for each group of contenders, all on the same scales.
function addPanels(title, plot, controlsOf = () => []) {
  const all = document.getElementById("charts");
  const section = FACETED ? element(all, "section", "", "panels") : all;
  if (FACETED) element(section, "h2", title);
  for (const panel of data.panels) {
    const words = panel.prefix.slice(0, -1);
    const controls = controlsOf();
    const chart = {
      title: () => [title, words, ...controls.map((select) => select.value)].filter(Boolean).join(": "),
      plot: (tones) => plot(panel, tones, ...controls.map((select) => select.selectedIndex)),
      controls, small: FACETED,
    };
    if (controls.length || chart.plot(PAPER).series.some((series) => series.name)) addChart(section, FACETED ? words : title, chart);
  }
}

function chooser(label, names, selected) {
  const select = document.createElement("select");
  select.setAttribute("aria-label", label);
  names.forEach((name) => element(select, "option", name));
  select.selectedIndex = selected;
  return select;
}

function addCharts() {
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  if (data.objective) {
    const puzzles = () => [chooser("Puzzle", data.puzzles.map(({ name }) => name), data.puzzles.length - 1)];
    addPanels("Best value", (panel, tones, at) => progress(at, panel, tones), puzzles);
    if (data.puzzles.length === 1) return;
  }
  if (!data.files) {
    for (const metric of data.metrics) addPanels(capital(metric), (panel, tones) => bySize(metric, panel, tones));
    return;
  }
  const [metric] = data.metrics;
  if (!metric) return;
  addPanels("Cactus plot", (panel, tones) => cactus(metric, panel, tones));
  if (data.series.length < 2) return;
  const controls = ["Contender across", "Contender up"].map((label, index) => chooser(label, data.series.map(({ name }) => name), index));
  const plot = (tones) => pairwise(metric, ...controls.map((select) => data.series[select.selectedIndex]), tones);
  addChart(document.getElementById("charts"), "Pairwise", { title: () => "Pairwise", plot, controls });
}

let printing = false;
const drawAll = () => charts.forEach((entry) => draw(entry, printing));
addCharts();
drawAll();
addEventListener("resize", drawAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);
for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    printing = event === "beforeprint";
    document.querySelectorAll("details").forEach((listing) => { listing.open = printing; });
    drawAll();
  });
}
