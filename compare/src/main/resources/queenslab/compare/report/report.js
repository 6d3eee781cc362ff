"use strict";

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
document.querySelectorAll("th button").forEach(({ parentNode }) => { parentNode.onclick = () => sortBy(parentNode); });
