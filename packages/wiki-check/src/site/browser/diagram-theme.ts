import { element } from "./page.ts";
import { isDark } from "./theme.ts";

/** The hues of a chart's series, each far from the one before it. */
const HUES = [212, 32, 150, 340, 265, 55, 185, 10, 95, 305, 235, 125];

/** Mermaid's theme variables, in the colours that the page has now. */
export function diagramTheme(): object {
  const series = HUES.map((hue) => resolve(`hsl(${hue} ${isDark() ? "45% 42%" : "65% 72%"})`));
  const [paper, ink] = [resolve("var(--paper)"), resolve("var(--ink)")];
  return {
    darkMode: isDark(),
    fontSize: "14px",
    background: paper,
    primaryColor: resolve("var(--accent-wash)"),
    primaryBorderColor: resolve("var(--accent)"),
    primaryTextColor: ink,
    tertiaryColor: resolve("var(--panel)"),
    lineColor: resolve("var(--muted)"),
    edgeLabelBackground: paper,
    noteBkgColor: resolve("var(--warning-wash)"),
    noteTextColor: ink,
    pieStrokeColor: paper,
    pieOuterStrokeColor: paper,
    pieOpacity: 1,
    ...Object.fromEntries(series.map((colour, index) => [`pie${index + 1}`, colour])),
    xyChart: { backgroundColor: paper, plotColorPalette: series.join(",") },
  };
}

/** Any CSS colour as `#rrggbb`, the one form that Mermaid reads everywhere. */
function resolve(colour: string): string {
  const probe = document.body.appendChild(element("span"));
  probe.style.color = colour;
  const channels = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Math.round(Number(channel)).toString(16).padStart(2, "0")).join("")}`;
}
