import { keepLabelsReadable } from "./diagram-contrast.ts";
import { diagramTheme } from "./diagram-theme.ts";
import { element, loadAsset } from "./page.ts";
import { onThemeChange } from "./theme.ts";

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
  await queue;
}

async function drawAll(diagrams: Element[]): Promise<void> {
  const { mermaid } = window;
  if (!mermaid) return;
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: "base",
    themeVariables: diagramTheme(),
    // HTML in a label stays text, as it does in a page, and no diagram may ask otherwise.
    htmlLabels: false,
    secure: [
      "secure",
      "securityLevel",
      "startOnLoad",
      "maxTextSize",
      "maxEdges",
      "suppressErrorRendering",
      "htmlLabels",
    ],
    fontFamily: getComputedStyle(document.body).fontFamily,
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
      drawing.textContent = `The diagram could not be drawn.\n${error instanceof Error ? error.message : ""}`;
    }
    diagram.querySelector(":scope > :not(.code)")?.remove();
    diagram.append(drawing);
    keepLabelsReadable(drawing);
  }
}

function keepLegible(svg: SVGSVGElement | null): void {
  if (svg?.style.maxWidth) svg.style.minWidth = `calc(${svg.style.maxWidth} * ${SMALLEST_SCALE})`;
}
