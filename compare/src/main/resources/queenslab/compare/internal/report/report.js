"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const COLOURS = ["#2f7ed8", "#e8590c", "#2f9e44", "#8b5cf6", "#d6336c", "#0c9db0", "#b8860b", "#868e96"];
const SYMBOLS = ["circle", "rect", "triangle", "diamond"];
const DASHES = ["solid", "dashed", "dotted", [8, 3, 2, 3]];
const CROWDED = data.series.length > 12;
const PLOT_HEIGHT = CROWDED ? 560 : 340;
const charts = [];
let printing = false;

function tone(name) {
  const onPaper = { ink: "#1f2328", muted: "#59636e", line: "#d1d9e0", paper: "#ffffff" };
  return printing ? onPaper[name] : getComputedStyle(document.body).getPropertyValue("--" + name).trim();
}

function seconds(value) {
  const [scale, unit] = value >= 0.9995 ? [1, "s"] : value >= 0.0009995 ? [1e3, "ms"] : [1e6, "µs"];
  return Number((value * scale).toPrecision(3)) + " " + unit;
}

const whole = (value) => Math.round(value).toLocaleString("en-US");

function axis(type, name, format, more) {
  return {
    type, name, nameLocation: "middle", nameGap: 28, nameTextStyle: { color: tone("muted") },
    axisLabel: { color: tone("muted"), formatter: format, hideOverlap: true },
    splitLine: { lineStyle: { color: tone("line") } }, ...more,
  };
}

// Colour, symbol and dash together tell 32 contenders apart. Equal lines show through by size.
function lines(pointsOf) {
  return data.series.map((series, index) => {
    const round = Math.floor(index / COLOURS.length) % SYMBOLS.length;
    return {
      type: "line", name: series.name, data: pointsOf(series), color: COLOURS[index % COLOURS.length],
      symbol: SYMBOLS[(index + round) % SYMBOLS.length], symbolSize: CROWDED ? 7 : Math.max(6, 12 - 1.5 * index),
      lineStyle: { type: DASHES[round], width: 1.6 },
      emphasis: { focus: "series" },
    };
  }).filter((series) => series.data.some((point) => point.value[1] !== null));
}

// A log scale has no place for 0, so such a point leaves a gap.
function bySize(metric, format) {
  return {
    xAxis: axis("value", "n", whole, { min: "dataMin", max: "dataMax", minInterval: 1 }),
    yAxis: axis("log", "", format),
    series: lines((series) => series.points.map((point) => ({
      value: [point.n, point[metric] || null], name: `${point.name}: ${format(point[metric] || 0)}`,
    }))),
  };
}

function cactus() {
  return {
    xAxis: axis("value", "instances solved", whole, { minInterval: 1 }),
    yAxis: axis("log", "", seconds),
    series: lines((series) => series.points.filter((point) => "time" in point).sort((a, b) => a.time - b.time)
      .map((point, rank) => ({ value: [rank + 1, point.time || null], name: `${point.name}: ${seconds(point.time)}` }))),
  };
}

// A time-out stands at the limit.
function scatter(across, up) {
  const time = (point) => (point.timedOut ? data.limit : point.time);
  const pairs = across.points.map((x) => [x, up.points.find((y) => y.instance === x.instance)])
    .filter(([x, y]) => y && time(x) && time(y));
  const times = pairs.flat().map(time);
  const min = 10 ** Math.floor(Math.log10(Math.min(data.limit / 10, ...times)));
  const max = 10 ** Math.ceil(Math.log10(Math.max(min * 10, ...times)));
  const kind = ([x, y]) => (x.timedOut && y.timedOut ? 2 : x.satisfiable || y.satisfiable ? 0 : 1);
  const dots = ["satisfiable", "unsatisfiable", "both timed out"].map((name, index) => ({
    type: "scatter", name, color: COLOURS[[0, 1, 7][index]], symbol: SYMBOLS[index], symbolSize: 8,
    data: pairs.filter((pair) => kind(pair) === index).map(([x, y]) => ({
      value: [time(x), time(y)], name: `${x.name}: ${seconds(time(x))} and ${seconds(time(y))}`,
    })),
  }));
  const diagonal = {
    type: "line", name: "equal time", data: [[min, min], [max, max]], symbol: "none", silent: true,
    color: tone("muted"), lineStyle: { type: "dashed", width: 1 },
  };
  return {
    xAxis: axis("log", across.name, seconds, { min, max }),
    yAxis: axis("log", up.name, seconds, { min, max, nameGap: 54 }),
    series: [...dots.filter((series) => series.data.length), diagonal],
  };
}

function legendHeight(series, width) {
  let rows = 1;
  let used = 0;
  for (const { name } of series) {
    const item = Math.min(width, 44 + 6.6 * name.length);
    [rows, used] = used + item > width ? [rows + 1, item] : [rows, used + item];
  }
  return 24 * rows + 8;
}

function draw({ chart, canvas, options }) {
  const option = options();
  const width = printing ? 680 : canvas.parentNode.clientWidth;
  const legend = legendHeight(option.series, width);
  canvas.style.height = PLOT_HEIGHT + legend + "px";
  chart.resize({ width, height: PLOT_HEIGHT + legend });
  chart.setOption({
    animation: false, backgroundColor: tone("paper"),
    grid: { left: 76, right: 22, top: 14, height: PLOT_HEIGHT - 64 },
    legend: { top: PLOT_HEIGHT, left: 0, textStyle: { color: tone("ink") } },
    // Drawn as text and not as HTML, because the names are users' own.
    tooltip: { renderMode: "richText", confine: true, formatter: (item) => `${item.seriesName}\n${item.name}` },
    ...option,
  }, true);
}

function element(parent, tag, text) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text || "" }));
}

function addChart(title, options, controls = []) {
  if (!options().series.length) return;
  const section = element(document.getElementById("charts"), "section");
  const header = element(section, "header");
  element(header, "h2", title);
  const canvas = element(section, "div");
  canvas.className = "chart";
  const entry = { chart: echarts.init(canvas, null, { renderer: "svg", width: 300, height: 300 }), canvas, options };
  for (const control of controls) header.appendChild(control).onchange = () => draw(entry);
  element(header, "button", "Save as SVG").onclick = () => Object.assign(document.createElement("a"), {
    href: entry.chart.getDataURL({ type: "svg" }), download: title.toLowerCase().replace(/\W+/g, "-") + ".svg",
  }).click();
  charts.push(entry);
}

function chooser(label, selected) {
  const select = document.createElement("select");
  select.setAttribute("aria-label", label);
  data.series.forEach((series) => element(select, "option", series.name));
  select.selectedIndex = selected;
  return select;
}

// Rows with no figure stay at the bottom either way.
function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  body.append(...[...body.rows].sort((first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[heading.cellIndex]);
    if (a.dataset.order && b.dataset.order) return sign * (a.dataset.order - b.dataset.order);
    if (a.dataset.order || b.dataset.order) return a.dataset.order ? -1 : 1;
    return sign * a.textContent.localeCompare(b.textContent, "en", { numeric: true });
  }));
}

document.getElementById("charts").classList.toggle("crowded", CROWDED);
if (!data.files) {
  if (data.oneHardware) addChart("Time", () => bySize("time", seconds));
  addChart("Failures", () => bySize("failures", whole));
} else if (data.oneHardware) {
  addChart("Cactus plot", cactus);
  if (data.series.length > 1) {
    const [across, up] = [chooser("Contender across", 0), chooser("Contender up", 1)];
    addChart("Pairwise", () => scatter(data.series[across.selectedIndex], data.series[up.selectedIndex]), [across, up]);
  }
}

const drawAll = () => charts.forEach(draw);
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
document.querySelectorAll("th").forEach((heading) => { heading.onclick = () => sortBy(heading); });
