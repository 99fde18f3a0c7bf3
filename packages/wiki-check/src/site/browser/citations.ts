import { element } from "./page.ts";

const GAP = 8;

/** Opens a citation, with its code, at the sentence. Without this, its number is a link to the references. */
export function enableCitations(): void {
  if (!("popover" in HTMLElement.prototype)) return;
  for (const mark of document.querySelectorAll<HTMLAnchorElement>("a.cite")) {
    const reference = document.getElementById(mark.hash.slice(1));
    if (!reference) continue;
    mark.ariaExpanded = "false";
    mark.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(mark, reference);
    });
  }
}

function open(mark: HTMLElement, reference: HTMLElement): void {
  const content = [...reference.childNodes].map((node) => node.cloneNode(true));
  const properties = { className: "peek", popover: "auto", role: "dialog", ariaLabel: mark.ariaLabel, tabIndex: -1 };
  const peek = element("div", properties, ...content);
  for (const excerpt of peek.querySelectorAll("details")) excerpt.open = true;
  peek.addEventListener("beforetoggle", ({ newState }) => {
    mark.ariaExpanded = String(newState === "open");
    if (newState === "open") return;
    if (peek.contains(document.activeElement)) mark.focus({ preventScroll: true });
    setTimeout(() => peek.remove());
  });
  document.body.append(peek);
  peek.showPopover();
  place(peek, mark);
  peek.focus({ preventScroll: true });
  peek.scrollIntoView({ block: "nearest" });
}

/** Under the mark, and as wide as the text. For a mark in the infobox, it reaches out to the article's edge. */
function place(peek: HTMLElement, mark: HTMLElement): void {
  const text = (document.querySelector(".body") ?? mark).getBoundingClientRect();
  const right = Math.max(text.right, mark.closest(".rail")?.getBoundingClientRect().right ?? 0);
  peek.style.width = `${text.width}px`;
  peek.style.left = `${scrollX + right - text.width}px`;
  peek.style.top = `${scrollY + mark.getBoundingClientRect().bottom + GAP}px`;
}
