// Draws with ECharts the options that Go makes. Only the parts listed here are bundled.
import { LineChart, ScatterChart } from "echarts/charts";
import { GridSimpleComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { CanvasRenderer, SVGRenderer } from "echarts/renderers";

use([LineChart, ScatterChart, GridSimpleComponent, CanvasRenderer, SVGRenderer]);

/** @type {Set<{draw(): void, recolour(): void}>} */
const charts = new Set();
/** Draws the charts that are waiting off screen. */
export const drawAll = () => charts.forEach(({ draw }) => draw());
/** Draws every chart afresh, for when the colours change. */
export function redrawAll() {
  charts.forEach(({ recolour }) => recolour());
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
 * @param {Record<string, string>} colours those that are known already
 */
function parseOptions(json, element, colours) {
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
 */
export function mountChart(element, canvas, options) {
  /** @type {import("echarts/core").ECharts | undefined} */
  let chart;
  let near = false;
  let stale = true;
  /** @type {Record<string, string>} */
  let colours = {};

  function draw() {
    if (!stale || !element.clientWidth) return;
    stale = false;
    const json = options(element.clientWidth); // first, as it sets the element's height
    if (!chart) {
      chart = init(element, null, { renderer: canvas ? "canvas" : "svg" });
    } else if (resized()) {
      chart.resize();
    }
    chart.setOption({ animation: false, ...parseOptions(json, element, colours) }, true);
  }
  const resized = () => chart?.getWidth() !== element.clientWidth || chart.getHeight() !== element.clientHeight;
  function redraw() {
    stale = true;
    if (near) draw();
  }
  /** Lets the words of a new answer reach the screen first, as a chart takes longer than all of them. */
  function redrawNextFrame() {
    stale = true;
    requestAnimationFrame(() => near && draw());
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
  function recolour() {
    colours = {};
    redraw();
  }
  const listed = { draw, recolour };
  charts.add(listed);
  return {
    redraw: canvas ? redraw : redrawNextFrame, // a canvas is dragged, and must keep up with the pointer
    dispose() {
      size.disconnect();
      sight.disconnect();
      charts.delete(listed);
      near = false;
      chart?.dispose();
    },
  };
}
