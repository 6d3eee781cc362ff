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

// The plot without its hidden lines, and with a note that says nothing of them.
function shown({ plot, hidden }) {
  const whole = plot();
  const sentences = whole.remarks.flatMap(({ start, lines, end }) => {
    const names = lines.filter((name) => !hidden.has(name));
    const who = names.length > 4 ? `${names.length} contenders` : new Intl.ListFormat("en-GB").format(names);
    return names.length ? [end == null ? start : start + who + end] : [];
  });
  return { ...whole, lines: whole.lines.filter(({ name }) => !hidden.has(name)), note: sentences.join(" ") };
}

// A line's dashes and symbol, around the origin.
function key({ style, paths, marks }) {
  return `<g class="key" stroke="${style.colour}" stroke-width="1.5" fill="none">`
    + `<path d="${paths.length ? "M-18 0h36" : ""}" stroke-dasharray="${style.dashes}"/><path d="${marks.length ? outline(style) : ""}"/></g>`;
}

function paint(chart, plot, tones, { width, top, height, below }) {
  const option = plotOption(plot, tones, width);
  chart.resize({ width, height: top + height + below });
  chart.setOption({
    ...option, animation: false, backgroundColor: tones.paper, grid: { left: 80, right: 26, top, height },
    tooltip: tooltip(option.series, plot.pointwise || plot.puzzle),
  }, true);
}

function draw(entry) {
  const width = printing ? (entry.small ? PAPER_WIDTH / 2 - 12 : PAPER_WIDTH) : entry.figure.clientWidth;
  paint(entry.chart, shown(entry), printing ? PAPER : screenTones(), { width, top: 22, height: entry.small ? 200 : 280, below: 44 });
}

// Real buttons, so that the keyboard reaches them.
function fillCaption(entry) {
  const { lines } = entry.plot();
  entry.note.textContent = shown(entry).note;
  entry.chart.getDom().hidden = !lines.length;
  entry.legend.replaceChildren();
  for (const line of lines) {
    const button = element(entry.legend, "button", line.name);
    button.insertAdjacentHTML("afterbegin", `<svg viewBox="-18 -7 36 14" aria-hidden="true">${key(line)}</svg>`);
    button.ariaPressed = !entry.hidden.has(line.name);
    button.onclick = () => {
      if (!entry.hidden.delete(line.name)) entry.hidden.add(line.name);
      button.ariaPressed = !entry.hidden.has(line.name);
      entry.note.textContent = shown(entry).note;
      draw(entry);
    };
  }
}

// SVG wraps no text. A row ends at a space if it can, and else within a word that is too long.
function wrap(text, font, width) {
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font });
  const fits = (words) => ruler.measureText(words).width <= width;
  const rows = [];
  for (const piece of text.split(/(?= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (rows.length && fits(rows.at(-1) + piece)) rows[rows.length - 1] += piece;
    else rows.push(piece.trimStart());
  }
  return rows;
}

// In the colours of paper whatever the screen's, and with its title, legend and note, for a document.
function standaloneSvg(entry) {
  const holder = document.createElement("div");
  const chart = echarts.init(holder, null, { renderer: "svg", width: 300, height: 300 });
  const plot = shown(entry);
  paint(chart, plot, PAPER, { width: PAPER_WIDTH, top: 22, height: 280, below: 50 });
  chart.getZr().flush();
  const axes = holder.querySelector("svg");
  const svg = document.createElementNS(axes.namespaceURI, "svg");
  const add = (tag, attributes) => {
    const made = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    return made;
  };
  let y = 0;
  const write = (text, size, fill, x = 8) => {
    for (const row of wrap(text, `${size}px sans-serif`, PAPER_WIDTH - x - 16)) {
      y += size + 6;
      add("text", { x, y, fill, "font-size": size, "font-family": "sans-serif" }).textContent = row;
    }
  };
  add("rect", { width: "100%", height: "100%", fill: PAPER.paper });
  write(entry.title(), 16, PAPER.ink);
  write(document.title, 12, PAPER.muted);
  add("g", { transform: `translate(0 ${y + 6})` }).append(...axes.cloneNode(true).children);
  y += chart.getHeight();
  for (const line of plot.lines) {
    add("g", { transform: `translate(26 ${y + 14})` }).innerHTML = key(line);
    write(line.name, 12, PAPER.ink, 52);
  }
  y += 6;
  write(plot.note, 11, PAPER.muted);
  Object.entries({ width: PAPER_WIDTH, height: y + 10, viewBox: `0 0 ${PAPER_WIDTH} ${y + 10}` }).forEach((pair) => svg.setAttribute(...pair));
  chart.dispose();
  return new XMLSerializer().serializeToString(svg);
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
  for (let panel = 0; panel < panels; panel++) {
    const choices = plots.filter((_, at) => at % panels === panel);
    const controls = choices[0].puzzle ? [chooser("Puzzle", choices.map((each) => each.puzzle), choices.length - 1)] : [];
    const plot = () => choices[controls[0]?.selectedIndex ?? 0];
    addChart(section, small ? `${title}, panel ${panel + 1} of ${panels}` : title, { title, plot, controls, small });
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
