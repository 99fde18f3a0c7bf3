import { element, loadAsset } from "./page.ts";
import { isDark, onThemeChange } from "./theme.ts";

/** A wide diagram shrinks this far to fit, and then scrolls. */
const SMALLEST_SCALE = 0.7;

let drawings = 0;

/** Draws each mermaid fence. One that cannot be drawn stays as its text, with the reason. */
export async function drawDiagrams(): Promise<void> {
  const diagrams = [...document.querySelectorAll(".diagram")];
  if (diagrams.length === 0) return;
  await loadAsset("mermaid.js");
  let queue = drawAll(diagrams);
  onThemeChange(() => (queue = queue.then(() => drawAll(diagrams))));
}

async function drawAll(diagrams: Element[]): Promise<void> {
  const { mermaid } = window;
  if (!mermaid) return;
  const page = getComputedStyle(document.body);
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: "base",
    themeVariables: {
      darkMode: isDark(),
      background: colour("--paper"),
      primaryColor: colour("--accent-wash"),
      primaryBorderColor: colour("--accent"),
      primaryTextColor: colour("--ink"),
      lineColor: colour("--muted"),
      edgeLabelBackground: colour("--paper"),
      noteBkgColor: colour("--warning-wash"),
      noteTextColor: colour("--ink"),
      fontSize: "14px",
    },
    fontFamily: page.fontFamily,
  });
  for (const diagram of diagrams) {
    const drawing = element("div", { className: "drawing", tabIndex: 0 });
    try {
      drawings += 1;
      drawing.innerHTML = (
        await mermaid.render(`wiki_drawing_${drawings}`, diagram.querySelector("code")?.textContent ?? "")
      ).svg;
      keepLegible(drawing.querySelector("svg"));
      diagram.classList.add("drawn");
    } catch (error) {
      drawing.className = "notice";
      drawing.textContent = `The diagram could not be drawn. ${error instanceof Error ? error.message : ""}`;
    }
    diagram.querySelector(":scope > :not(.code)")?.remove();
    diagram.append(drawing);
  }
}

function keepLegible(svg: SVGSVGElement | null): void {
  if (svg?.style.maxWidth) svg.style.minWidth = `calc(${svg.style.maxWidth} * ${SMALLEST_SCALE})`;
}

/** One of the style sheet's colours, as it is in the present theme. */
function colour(name: string): string {
  const probe = document.body.appendChild(element("span"));
  probe.style.color = `var(${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
