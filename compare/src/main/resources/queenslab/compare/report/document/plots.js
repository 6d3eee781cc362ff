"use strict";

// The kinds of plot. Each returns ECharts' axes and series for the given colours, and a note of
// what it leaves out.

const data = JSON.parse(document.getElementById("data").textContent);
const COLOURS = ["#2f7ed8", "#e8590c", "#2f9e44", "#8b5cf6", "#d6336c", "#0c9db0", "#b8860b", "#868e96"];
const SYMBOLS = ["circle", "rect", "triangle", "diamond"];
const ENDED_BY = { time: ["timeout", "hung"], failures: ["failure-limit"] };
const CROSS = "path://M0 2L2 0L6 4L10 0L12 2L8 6L12 10L10 12L6 8L2 12L0 10L4 6z";

function seconds(value) {
  const [scale, unit] = value >= 0.9995 ? [1, "s"] : value >= 0.0009995 ? [1e3, "ms"] : [1e6, "µs"];
  return Number((value * scale).toPrecision(3)) + " " + unit;
}

const whole = (value) => Math.round(value).toLocaleString("en-US");
const formatOf = (metric) => (metric === "time" ? seconds : whole);
const least = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
const most = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);

function axis(tones, type, name, format, more) {
  return {
    type, name, nameLocation: "middle", nameGap: 26, nameTextStyle: { color: tones.muted },
    axisLabel: { color: tones.muted, formatter: format, hideOverlap: true },
    axisLine: { onZero: false }, splitLine: { lineStyle: { color: tones.line } }, ...more,
  };
}

// A log scale that holds the figures of all these series, so that panels share it. If any run was
// stopped, the scale ends in a band for the unsolved, beyond the limits and every figure.
function scale(metric, allSeries) {
  const points = allSeries.flatMap((series) => series.points);
  const values = points.map((point) => point.figures[metric]?.value).filter((value) => value > 0);
  const banded = points.some((point) => point.unsolved);
  const reached = points.some((point) => ENDED_BY[metric]?.includes(point.unsolved));
  const limits = reached ? [...new Set(allSeries.map((series) => series.limits[metric]))].filter(Boolean) : [];
  const top = Math.max(most([...values, ...limits]), values.length || limits.length ? 0 : 1);
  const min = 10 ** Math.floor(Math.log10(least([...values, ...limits, top / 2])));
  const band = (top / min) ** 0.06;
  return {
    min: metric === "time" ? min : Math.max(Math.min(min, top), min < 1 ? 0.5 : 1),
    max: banded ? top * band ** 2 : 10 ** Math.ceil(Math.log10(top)),
    metric, banded, limits, top, unsolved: top * band,
    place(point) { return point.unsolved ? this.unsolved : point.figures[metric]?.value || null; },
  };
}

function logAxis(tones, name, { metric, min, max, banded, top }, more) {
  const format = (value) => (banded && value > top * 1.001) || (metric !== "time" && value < 1) ? "" : formatOf(metric)(value);
  return axis(tones, "log", name, format, { min, max, ...more });
}

// The band, and a line for each limit, along the axis xAxis or yAxis.
function limitMarks(tones, along, { metric, banded, limits, top, max }) {
  if (!banded) return [];
  const label = { color: tones.muted, fontSize: 11 };
  const upright = along === "xAxis";
  return [{
    type: "line", data: [], silent: true,
    markArea: {
      silent: true, itemStyle: { color: tones.bad, opacity: 0.1 },
      label: { ...label, opacity: 1, position: upright ? "top" : "insideLeft" },
      data: [[{ [along]: top, name: "unsolved" }, { [along]: max }]],
    },
    markLine: {
      silent: true, symbol: "none", precision: 12, lineStyle: { color: tones.bad, type: "dashed" },
      data: limits.map((limit) => ({
        [along]: limit,
        label: { ...label, position: upright ? "insideStartTop" : "insideStartBottom", formatter: "limit " + formatOf(metric)(limit) },
      })),
    },
  }];
}

const describe = (point, metric) => (point.unsolved ? "unsolved, " + point.unsolved : point.figures[metric]?.text);

// Why a point has no place on a log scale, or nothing if it has one.
function whyNotDrawn(point, metric) {
  if (point.unsolved || point.figures[metric]?.value > 0) return null;
  if (point.absent) return point.absent;
  if (point.settled) return "settled by the givens, with no search";
  return point.figures[metric] ? `solved with 0 ${metric}` : `no figure for ${metric}`;
}

function noteOn(metric, allSeries) {
  const reasons = new Map();
  for (const series of allSeries) {
    series.points.forEach((point, at) => {
      const why = whyNotDrawn(point, metric);
      if (!why) return;
      if (!reasons.has(why)) reasons.set(why, { puzzles: new Set(), lines: new Set() });
      reasons.get(why).puzzles.add(data.puzzles[at].name);
      reasons.get(why).lines.add(series.name);
    });
  }
  const some = (names, noun) => (names.size > 3 ? `${names.size} ${noun}` : [...names].join(", "));
  const where = ({ puzzles, lines }) => [
    lines.size < new Set(allSeries).size && some(lines, "contenders"),
    puzzles.size < data.puzzles.length && some(puzzles, "puzzles"),
  ].filter(Boolean).join(" on ") || "anything";
  const parts = [...reasons].map(([why, cells]) => `${where(cells)} (${why})`);
  const stops = new Set(allSeries.flatMap((series) => series.points.map((point) => point.unsolved)).filter(Boolean));
  return ((stops.size ? `A cross is unsolved (${[...stops].join(", ")}). ` : "") + (parts.length ? `Not drawn: ${parts.join("; ")}.` : "")).trim();
}

// Within a panel no two lines share a colour, and where labels recur in other panels they keep it.
// Equal lines show through each other by the size of their symbols.
function lines(panel, pointsOf) {
  const labels = ({ prefix, series }) => series.map((index) => data.series[index].name.slice(prefix.length));
  const everyLabel = [...new Set(data.panels.flatMap(labels))];
  return labels(panel).map((name, place) => {
    const style = everyLabel.length <= COLOURS.length ? everyLabel.indexOf(name) : place;
    return {
      type: "line", name, data: pointsOf(data.series[panel.series[place]]), color: COLOURS[style],
      symbol: SYMBOLS[style % SYMBOLS.length], symbolSize: Math.max(6, 12 - 1.5 * place),
      lineStyle: { type: style < SYMBOLS.length ? "solid" : "dashed", width: 1.6 }, emphasis: { focus: "series" },
    };
  }).filter((series) => series.data.some((point) => point.value[1] !== null));
}

// The lines stop at the last solved point, and unsolved ones stand apart as crosses.
function withCrosses(allLines) {
  return allLines.flatMap((line) => [
    { ...line, data: line.data.map((item) => (item.unsolved ? { value: [item.value[0], null] } : item)) },
    { type: "scatter", name: line.name, color: line.color, symbol: CROSS, symbolSize: line.symbolSize + 1, data: line.data.filter((item) => item.unsolved) },
  ]).filter((series) => series.data.length);
}

function bySize(metric, panel, tones) {
  const up = scale(metric, data.series);
  const sizes = data.puzzles.map((puzzle) => puzzle.n);
  const drawn = lines(panel, (series) => series.points.map((point, at) => ({
    value: [sizes[at], up.place(point)], unsolved: point.unsolved,
    tip: describe(point, metric) && `${series.name} on ${data.puzzles[at].name}: ${describe(point, metric)}`,
  })));
  return {
    xAxis: axis(tones, "value", "n", whole, { min: least(sizes), max: most(sizes), minInterval: 1 }),
    yAxis: logAxis(tones, metric, up),
    series: [...withCrosses(drawn), ...limitMarks(tones, "yAxis", up)],
    note: noteOn(metric, panel.series.map((index) => data.series[index])),
  };
}

// Each contender's puzzles from its easiest to its hardest. Those at 0 count, though they have no point.
function cactus(metric, panel, tones) {
  const up = scale(metric, data.series);
  const drawn = lines(panel, (series) => series.points.map((point, at) => ({ point, at }))
    .filter(({ point }) => !point.absent)
    .sort((a, b) => up.place(a.point) - up.place(b.point))
    .map(({ point, at }, rank) => ({
      value: [rank + 1, up.place(point)], unsolved: point.unsolved,
      tip: describe(point, metric) && `${series.name} on ${data.puzzles[at].name}: ${describe(point, metric)}`,
    })));
  return {
    xAxis: axis(tones, "value", "puzzles, easiest first", whole, { min: 0, max: data.puzzles.length, minInterval: 1 }),
    yAxis: logAxis(tones, metric, up),
    series: [...withCrosses(drawn), ...limitMarks(tones, "yAxis", up)],
    note: noteOn(metric, panel.series.map((index) => data.series[index])),
  };
}

function pairwise(metric, across, up, tones) {
  const both = scale(metric, [across, up]);
  const [xScale, yScale] = [across, up].map((series) => ({ ...both, limits: both.limits.filter((limit) => limit === series.limits[metric]) }));
  const pairs = data.puzzles.map(({ name }, at) => ({ name, x: across.points[at], y: up.points[at] }))
    .filter(({ x, y }) => both.place(x) && both.place(y));
  const kinds = [
    { name: "satisfiable", color: COLOURS[0], symbol: "circle" },
    { name: "unsatisfiable", color: COLOURS[1], symbol: "rect" },
    { name: "unsolved by one or both", color: tones.bad, symbol: CROSS },
  ];
  const kindOf = ({ x, y }) => kinds[x.unsolved || y.unsolved ? 2 : x.satisfiable ? 0 : 1];
  const dots = kinds.map((kind) => ({
    type: "scatter", symbolSize: 9, ...kind,
    data: pairs.filter((pair) => kindOf(pair) === kind).map(({ name, x, y }) => ({
      value: [both.place(x), both.place(y)], tip: `${name}: ${describe(x, metric)} against ${describe(y, metric)}`,
    })),
  }));
  // Those that neither solved share a corner.
  const corner = dots[2].data.filter(({ value }) => value.every((place) => place === both.unsolved));
  if (corner.length > 1) corner[0].label = { show: true, position: "bottom", distance: 1, color: tones.ink, formatter: String(corner.length) };
  const diagonal = {
    type: "line", name: "equal " + metric, data: [[both.min, both.min], Array(2).fill(both.banded ? both.top : both.max)], symbol: "none", silent: true,
    color: tones.muted, lineStyle: { type: "dashed", width: 1 },
  };
  return {
    xAxis: logAxis(tones, `${metric} of ${across.name}`, both),
    yAxis: logAxis(tones, `${metric} of ${up.name}`, both),
    series: [...dots.filter((series) => series.data.length), diagonal,
      ...limitMarks(tones, "xAxis", xScale), ...limitMarks(tones, "yAxis", yScale)],
    note: noteOn(metric, [across, up]),
    pointwise: true,
  };
}

// The best value so far against time. Each seed has a staircase of its own, in its line's colour.
function progress(at, panel, tones) {
  const runs = data.series.flatMap((series) => series.points[at].runs);
  const steps = runs.flatMap((run) => run.steps);
  const { bound, proved } = data.puzzles[at];
  const values = [...steps.map((step) => step.value), bound ?? []].flat();
  const moment = (time) => Math.max(time, 1e-6);
  const staircase = (name, { steps, end }) => [
    ...steps.map(({ seconds: time, value }) => ({ value: [moment(time), value], tip: `${name}: ${whole(value)} after ${seconds(time)}` })),
    { value: [moment(end), steps.at(-1).value], symbol: "none" },
  ];
  const drawn = lines(panel, ({ name, points }) => points[at].runs.flatMap((run) => [...staircase(name, run), { value: [null, null] }]));
  const boundLine = {
    type: "line", data: [], silent: true,
    markLine: {
      silent: true, symbol: "none", lineStyle: { color: tones.ink, type: "dashed" }, data: [{ yAxis: bound }],
      label: { color: tones.ink, position: "insideStartTop", formatter: `${proved ? "optimum" : "bound"} ${whole(bound ?? 0)}` },
    },
  };
  const boardless = panel.series.map((index) => data.series[index]).filter(({ points }) => !points[at].runs.length);
  const step = 10 ** Math.max(0, Math.floor(Math.log10((most(values) - least(values)) / 2)));
  return {
    xAxis: axis(tones, "log", "time", seconds, steps.length && {
      min: 10 ** Math.floor(Math.log10(moment(least(steps.map((each) => each.seconds))))),
      max: 10 ** (Math.floor(Math.log10(moment(most(runs.map(({ end }) => end))))) + 1),
    }),
    yAxis: axis(tones, "value", data.objective, whole, values.length && {
      min: step * (Math.ceil(least(values) / step) - 1), max: step * (Math.floor(most(values) / step) + 1), minInterval: 1,
    }),
    series: [...drawn.map((line) => ({ ...line, step: "end", symbolSize: 5 })), ...(bound === null ? [] : [boundLine])],
    note: (bound === null ? "No contender gave a bound. " : "")
      + (boardless.length ? `Not drawn: ${boardless.map(({ name, points }) => `${name} (${points[at].absent ?? "found no board"})`).join("; ")}.` : ""),
    pointwise: true,
  };
}
