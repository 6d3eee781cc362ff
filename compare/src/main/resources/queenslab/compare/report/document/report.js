"use strict";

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

document.querySelectorAll("th button").forEach(({ parentNode }) => { parentNode.onclick = () => sortBy(parentNode); });
