"use strict";

// Turns a plot, whose places and labels are all worked out already, into ECharts' axes and series.

// A style's symbol, around the origin.
function outline({ corners, turn }) {
  const radius = 3.4 + 6 / corners;
  const angles = Array.from({ length: corners }, (_, corner) => Math.PI * (turn / 180 + 2 * corner / corners));
  return "M" + angles.map((angle) => [Math.cos(angle), Math.sin(angle)].map((part) => (radius * part).toFixed(2))).join("L") + "z";
}

function axisOption({ name, min, max, step, labels }, tones, nameGap) {
  return {
    type: "value", name, min, max, interval: step, nameLocation: "middle", nameGap, nameTextStyle: { color: tones.muted },
    axisLabel: { color: tones.muted, hideOverlap: true, formatter: (value) => labels[(value - min) / step] ?? "" },
    axisLine: { onZero: false }, axisTick: { show: false }, splitLine: { lineStyle: { color: tones.line } },
  };
}

// The band for unsolved runs, and the rules, along "xAxis" or "yAxis".
function backdrop(along, { band, min, max }, rules, tones, width) {
  const label = { color: tones.muted, fontSize: 11, opacity: 1 };
  const wrapped = { width: width - 120, overflow: "break", distance: [4, band == null ? 11 : 4] };
  // A bound's label goes on the side where no line can be, and a limit's away from the band.
  const side = ({ y }) => (band == null && y > (min + max) / 2 ? "insideStartTop" : "insideStartBottom");
  return {
    type: "line", data: [], silent: true,
    markArea: {
      silent: true, itemStyle: { color: tones.bad, opacity: 0.1 }, label: { ...label, position: "top" },
      data: band == null ? [] : [[{ [along]: band, name: "unsolved" }, { [along]: max }]],
    },
    markLine: {
      silent: true, symbol: "none", precision: 12, lineStyle: { color: tones.muted, type: "dashed" },
      data: rules.map((rule) => ({
        [along]: rule.y, label: { ...label, position: side(rule), formatter: () => rule.label, ...wrapped },
      })),
    },
  };
}

function seriesOf({ name, style, paths, marks }) {
  const hollow = { color: "transparent", borderColor: style.colour, borderWidth: 1.5, opacity: 1 };
  const own = { symbol: "path://" + outline(style), symbolSize: 9, symbolKeepAspect: true, itemStyle: hollow };
  const ring = { symbol: "circle", symbolSize: 20, itemStyle: hollow };
  const common = { name, color: style.colour };
  return [
    {
      ...common, type: "line", showSymbol: false, silent: true, tooltip: { show: false },
      lineStyle: { type: style.dashes.length ? style.dashes : "solid", width: 1.6, color: style.colour },
      data: paths.flatMap((path) => [...path.map(({ x, y }) => [x, y]), [null, null]]),
    },
    { ...common, type: "scatter", clip: false, data: marks.map(({ x, y, proof, tip }) => ({ value: [x, y], tip, ...(proof ? ring : own) })) },
  ];
}

function plotOption({ x, y, lines, rules, rulesAcross = [] }, tones, width) {
  return {
    xAxis: axisOption(x, tones, 26),
    yAxis: axisOption(y, tones, 62),
    series: [...lines.flatMap(seriesOf), backdrop("yAxis", y, rules, tones, width), backdrop("xAxis", x, rulesAcross, tones, width)],
  };
}

// Two contenders against each other. The reader picks them, so this one plot is put together here.
function pairPlot({ axis, puzzles, satisfiable, sides }, ...chosen) {
  const [across, up] = chosen.map((index) => sides[index]);
  const pairs = puzzles.map((name, at) => ({ name, x: across.entries[at], y: up.entries[at], satisfiable: satisfiable[at] }));
  const placed = pairs.filter(({ x, y }) => x.at != null && y.at != null);
  const stopped = ({ x, y }) => x.unsolved || y.unsolved;
  const line = (name, colour, corners, wanted, paths = []) => ({
    name, paths, style: { colour, corners, turn: 180 / corners + 90, dashes: [4, 4] },
    marks: placed.filter(wanted).map((pair) => ({
      x: pair.x.at, y: pair.y.at, tip: `${pair.name}: ${pair.x.text} against ${pair.y.text}`,
    })),
  });
  const some = (names) => (names.length > 4 ? `${names.length} puzzles` : names.join(", "));
  const why = ({ x, y }) => (x.at == null ? x : y).text;
  const left = pairs.filter((pair) => !placed.includes(pair));
  const missing = [...new Set(left.map(why))].map((reason) => `${some(left.filter((pair) => why(pair) === reason).map(({ name }) => name))} (${reason})`);
  const neither = placed.filter(({ x, y }) => x.unsolved && y.unsolved).map(({ name }) => name);
  const remark = (wanted, start, line = "") => ({ start, lines: wanted.length ? [line] : [] });
  return {
    x: { ...axis, name: `${axis.name} of ${across.name}` }, y: { ...axis, name: `${axis.name} of ${up.name}` },
    rules: up.rules, rulesAcross: across.rules, pointwise: true,
    lines: [
      line("satisfiable", "#2f7ed8", 24, (pair) => !stopped(pair) && pair.satisfiable),
      line("unsatisfiable", "#e8590c", 4, (pair) => !stopped(pair) && !pair.satisfiable),
      line("unsolved by one or both", "#d6336c", 3, stopped),
      line("equal " + axis.name, "#747c84", 4, () => false, [[axis.min, axis.band ?? axis.max].map((at) => ({ x: at, y: at }))]),
    ].filter(({ marks, paths }) => marks.length || paths.length),
    remarks: [
      remark(neither, `The mark in the corner stands for ${some(neither)}.`, "unsolved by one or both"),
      remark(missing, `No point for ${missing.join("; ")}.`),
    ],
  };
}
