// Draws with ECharts the options that Go makes. Only the parts listed here are bundled.
import { LineChart, ScatterChart } from "echarts/charts";
import { GridSimpleComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { CanvasRenderer, SVGRenderer } from "echarts/renderers";

use([LineChart, ScatterChart, GridSimpleComponent, CanvasRenderer, SVGRenderer]);

/** @type {Set<{draw(): void, redraw(): void}>} */
const charts = new Set();
/** Draws the charts that are waiting off screen. */
export const drawAll = () => charts.forEach(({ draw }) => draw());
/** Draws every chart afresh, for when the colours change. */
export function redrawAll() {
  charts.forEach(({ redraw }) => redraw());
  if (printing.matches) drawAll();
}
const printing = matchMedia("print");
printing.addEventListener("change", redrawAll); // paper has its own colours and width
addEventListener("beforeprint", drawAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawAll);
new MutationObserver(redrawAll).observe(document.documentElement, { attributes: true });

/**
 * Parses options, giving each colour such as "var(--left)" the value that it has at an element.
 * @param {string} json
 * @param {HTMLElement} element
 */
function parseOptions(json, element) {
  /** @type {Record<string, string>} */
  const colours = {};
  /** @param {string} token */
  function resolve(token) {
    element.style.color = token;
    return getComputedStyle(element).color;
  }
  return JSON.parse(json, (key, value) =>
    /color$/i.test(key) && String(value).startsWith("var(") ? (colours[value] ??= resolve(value)) : value,
  );
}

/**
 * Keeps a chart drawn in an element, while that is on or near the screen or is being printed.
 * @param {HTMLElement} element
 * @param {boolean} canvas
 * @param {(width: number) => string} options
 * @param {(x: number, y: number) => void} click
 */
export function mountChart(element, canvas, options, click) {
  /** @type {import("echarts/core").ECharts | undefined} */
  let chart;
  let near = false;
  let stale = true;

  function draw() {
    if (!stale || !element.clientWidth) return;
    stale = false;
    if (!chart) {
      chart = init(element, null, { renderer: canvas ? "canvas" : "svg" });
      chart.getZr().on("click", ({ offsetX, offsetY }) => {
        const point = chart?.convertFromPixel({ gridIndex: 0 }, [offsetX, offsetY]);
        if (point) click(point[0], point[1]);
      });
    } else if (resized()) {
      chart.resize();
    }
    chart.setOption({ animation: false, ...parseOptions(options(element.clientWidth), element) }, true);
  }
  const resized = () => chart?.getWidth() !== element.clientWidth || chart.getHeight() !== element.clientHeight;
  function redraw() {
    stale = true;
    if (near) draw();
  }

  const size = new ResizeObserver(() => resized() && redraw());
  const sight = new IntersectionObserver(
    (entries) => {
      near = entries[entries.length - 1].isIntersecting;
      if (near) draw();
    },
    { rootMargin: "300px" },
  );
  size.observe(element);
  sight.observe(element);
  const listed = { draw, redraw };
  charts.add(listed);
  return {
    redraw,
    dispose() {
      size.disconnect();
      sight.disconnect();
      charts.delete(listed);
      near = false;
      chart?.dispose();
    },
  };
}
