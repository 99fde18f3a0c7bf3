import { element, loadAsset } from "./page.ts";
import { isDark, onThemeChange } from "./theme.ts";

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
    theme: isDark() ? "dark" : "neutral",
    fontFamily: page.fontFamily,
  });
  for (const diagram of diagrams) {
    const drawing = element("div", { className: "drawing" });
    try {
      drawings += 1;
      drawing.innerHTML = (
        await mermaid.render(`wiki_drawing_${drawings}`, diagram.querySelector("code")?.textContent ?? "")
      ).svg;
      diagram.classList.add("drawn");
    } catch (error) {
      drawing.className = "notice";
      drawing.textContent = `The diagram could not be drawn. ${error instanceof Error ? error.message : ""}`;
    }
    diagram.querySelector(":scope > :not(.code)")?.remove();
    diagram.append(drawing);
  }
}
