"use strict";

// The frame around a plot: its size, legend and tooltip, and saving it.

const data = JSON.parse(document.getElementById("data").textContent);
const PAPER = { ink: "#1f2328", muted: "#59636e", line: "#d1d9e0", paper: "#ffffff", bad: "#cf222e" };
const PAPER_WIDTH = 680;
const charts = [];
let printing = false;

function element(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function screenTones() {
  const style = getComputedStyle(document.body);
  return Object.fromEntries(Object.keys(PAPER).map((name) => [name, style.getPropertyValue("--" + name).trim()]));
}

// Names every point at the pointer's x, or at its place. Users' names stay text.
function tooltip(series, pointwise) {
  const items = series.flatMap(({ data: points, color }) => points.filter((item) => item.tip).map((item) => ({ ...item, color })));
  return {
    trigger: pointwise ? "item" : "axis", confine: true, className: "tooltip", transitionDuration: 0,
    formatter(hit) {
      const here = ({ value }) => (pointwise ? String(value) === String(hit.value) : value[0] === hit[0].axisValue);
      const list = document.createElement("div");
      for (const { tip, color } of items.filter(here).sort((a, b) => b.value[1] - a.value[1])) element(list, "div", tip).style.borderColor = color;
      return list;
    },
  };
}

function shown({ plot, hidden }) {
  const whole = plot();
  return { ...whole, lines: whole.lines.filter(({ name }) => !hidden.has(name)) };
}

function paint(chart, plot, tones, { width, top, height, below }, more = {}) {
  const option = plotOption(plot, tones, width);
  chart.resize({ width, height: top + height + below });
  chart.setOption({
    ...option, animation: false, backgroundColor: tones.paper, grid: { left: 80, right: 26, top, height },
    tooltip: tooltip(option.series, plot.pointwise || plot.puzzle), ...more,
  }, true);
}

function draw(entry) {
  const width = printing ? (entry.small ? PAPER_WIDTH / 2 - 12 : PAPER_WIDTH) : entry.figure.clientWidth;
  paint(entry.chart, shown(entry), printing ? PAPER : screenTones(), { width, top: 22, height: entry.small ? 200 : 280, below: 44 });
}

// Real buttons, so that the keyboard reaches them.
function fillCaption(entry) {
  const { lines, note } = entry.plot();
  entry.note.textContent = note;
  entry.chart.getDom().hidden = !lines.length;
  entry.legend.replaceChildren();
  for (const { name, style, paths, marks } of lines) {
    const button = element(entry.legend, "button", name);
    const symbol = marks.some(({ kind }) => kind.toLowerCase() === "figure") ? outline(style) : marks.length ? "M-4-4L4 4M4-4L-4 4" : "";
    button.insertAdjacentHTML("afterbegin", `<svg viewBox="-18 -7 36 14" aria-hidden="true" stroke="${style.colour}">`
      + `<path d="${paths.length ? "M-18 0h36" : ""}" stroke-dasharray="${style.dashes}"/><path d="${symbol}"/></svg>`);
    button.ariaPressed = !entry.hidden.has(name);
    button.onclick = () => {
      if (!entry.hidden.delete(name)) entry.hidden.add(name);
      button.ariaPressed = !entry.hidden.has(name);
      draw(entry);
    };
  }
}

// In the colours of paper whatever the screen's, and with its title and legend, for a document.
function standaloneSvg(entry) {
  const holder = document.createElement("div");
  const chart = echarts.init(holder, null, { renderer: "svg", width: 300, height: 300 });
  const plot = shown(entry);
  const below = 60 + 24 * plot.lines.length + 14 * Math.ceil(plot.note.length / 100);
  paint(chart, plot, PAPER, { width: PAPER_WIDTH, top: 72, height: 280, below }, {
    title: [
      { text: entry.title(), subtext: document.title, textStyle: { color: PAPER.ink, fontSize: 16 }, subtextStyle: { color: PAPER.muted } },
      { text: plot.note, bottom: 0, textStyle: { color: PAPER.muted, fontSize: 11, fontWeight: "normal", width: PAPER_WIDTH - 20, overflow: "break" } },
    ],
    legend: { top: 396, left: 0, orient: "vertical", itemWidth: 36, itemHeight: 12, textStyle: { color: PAPER.ink } },
  });
  chart.getZr().flush();
  const svg = holder.querySelector("svg");
  svg.removeAttribute("style");
  svg.setAttribute("viewBox", `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
  const text = new XMLSerializer().serializeToString(svg);
  chart.dispose();
  return text;
}

function addChart(parent, heading, { title, plot, controls, small = false }) {
  const figure = element(parent, "figure");
  const header = element(figure, "header");
  element(header, small ? "h3" : "h2", heading);
  const chart = echarts.init(element(figure, "div", "", "chart"), null, { renderer: "svg", width: 200, height: 200 });
  const entry = {
    chart, figure, plot, small, hidden: new Set(), title: () => [title, ...controls.map(({ value }) => value)].join(", "),
    legend: element(figure, "div", "", "legend"), note: element(figure, "figcaption", "", "muted"),
  };
  for (const control of controls) header.appendChild(control).onchange = () => { fillCaption(entry); draw(entry); };
  element(header, "button", "Save as SVG").onclick = () => Object.assign(document.createElement("a"), {
    href: "data:image/svg+xml;charset=utf-8," + encodeURIComponent(standaloneSvg(entry)),
    download: entry.title().toLowerCase().replace(/\W+/g, "-") + ".svg",
  }).click();
  fillCaption(entry);
  charts.push(entry);
}

function chooser(label, names, selected) {
  const select = Object.assign(document.createElement("select"), { ariaLabel: label });
  names.forEach((name) => element(select, "option", name));
  select.selectedIndex = selected;
  return select;
}

// A chart's plots come puzzle by puzzle, and within a puzzle panel by panel.
function addPanels(all, { title, plots, panels }) {
  const small = panels > 1;
  const section = small ? element(all, "section", "", "panels") : all;
  if (small) element(section, "h2", title);
  for (let panel = 0; panel < panels; panel++) {
    const choices = plots.filter((_, at) => at % panels === panel);
    const controls = choices[0].puzzle ? [chooser("Puzzle", choices.map((each) => each.puzzle), choices.length - 1)] : [];
    const plot = () => choices[controls[0]?.selectedIndex ?? 0];
    addChart(section, small ? `Panel ${panel + 1} of ${panels}` : title, { title, plot, controls, small });
  }
}

const drawAll = () => charts.forEach(draw);
data.charts.forEach((chart) => addPanels(document.getElementById("charts"), chart));
if (data.pairs) {
  const controls = ["Contender across", "Contender up"].map((label, at) => chooser(label, data.pairs.sides.map(({ name }) => name), at));
  const plot = () => pairPlot(data.pairs, ...controls.map((select) => select.selectedIndex));
  addChart(document.getElementById("charts"), "Pairwise", { title: "Pairwise", plot, controls });
}
drawAll();
addEventListener("resize", drawAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);
for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    printing = event === "beforeprint";
    drawAll();
  });
}
