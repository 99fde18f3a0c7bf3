import { element } from "./page.ts";

const GAP = 8;
const FOCUSABLE = 'a[href], button, summary, [tabindex="0"]';

/** The citation that is open. */
let shown: { mark: HTMLElement; close: () => void } | undefined;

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
      const wasOpen = shown?.mark === mark;
      shown?.close();
      if (!wasOpen) open(mark, reference);
    });
  }
}

function open(mark: HTMLElement, reference: HTMLElement): void {
  const listening = new AbortController();
  const refit = new ResizeObserver(() => place(peek, mark));
  const close = (): void => {
    listening.abort();
    refit.disconnect();
    if (peek.contains(document.activeElement)) mark.focus({ preventScroll: true });
    peek.remove();
    mark.ariaExpanded = "false";
    shown = undefined;
  };
  const button = element("button", { className: "close", ariaLabel: "Close", onclick: close }, "×");
  const content = [...reference.childNodes].map((node) => node.cloneNode(true));
  // The browser's own closing would come before a click on the mark, which would then open it again.
  const properties = { className: "peek", popover: "manual", role: "dialog", ariaLabel: mark.ariaLabel, tabIndex: -1 };
  const peek = element("div", properties, button, ...content);
  for (const excerpt of peek.querySelectorAll("details")) excerpt.open = true;
  document.body.append(peek);
  peek.showPopover();
  place(peek, mark);
  peek.focus({ preventScroll: true });
  peek.scrollIntoView({ block: "nearest" });
  mark.ariaExpanded = "true";
  shown = { mark, close };
  refit.observe(document.body);
  onLeaving(peek, mark, close, listening.signal);
}

function onLeaving(peek: HTMLElement, mark: HTMLElement, close: () => void, signal: AbortSignal): void {
  const closeIfOutside = ({ target }: Event): void => {
    if (target instanceof Node && !peek.contains(target) && !mark.contains(target)) close();
  };
  const closeByKey = (event: KeyboardEvent): void => {
    const stops = [...peek.querySelectorAll(FOCUSABLE)].filter((stop) => stop.checkVisibility());
    const edges = event.shiftKey ? [peek, stops[0]] : [stops.at(-1)];
    const isTabbingOut = event.key === "Tab" && edges.some((edge) => edge === document.activeElement);
    if (event.key !== "Escape" && !isTabbingOut) return;
    // The focus is back on the mark then: Tab goes on from there, and Shift-Tab stays.
    close();
    if (event.shiftKey) event.preventDefault();
  };
  document.addEventListener("click", closeIfOutside, { signal });
  document.addEventListener("focusin", closeIfOutside, { signal });
  document.addEventListener("keydown", closeByKey, { signal });
}

/** Under the mark, and as wide as the text. For a mark in the infobox, it reaches out to the article's edge. */
function place(peek: HTMLElement, mark: HTMLElement): void {
  const text = (document.querySelector(".body") ?? mark).getBoundingClientRect();
  const right = Math.max(text.right, mark.closest(".rail")?.getBoundingClientRect().right ?? 0);
  peek.style.width = `${text.width}px`;
  peek.style.left = `${scrollX + right - text.width}px`;
  peek.style.top = `${scrollY + mark.getBoundingClientRect().bottom + GAP}px`;
}
