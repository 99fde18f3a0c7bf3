import { renderSidebar } from "../shared/sidebar.ts";
import { siteRoot } from "./page.ts";

/** Replaces the few links that the page carries with the whole tree. */
export function completeSidebar(): void {
  const sidebar = document.querySelector<HTMLElement>(".sidebar");
  if (!sidebar || !window.wikiNavigation) return;
  sidebar.innerHTML = renderSidebar(window.wikiNavigation, siteRoot(), sidebar.dataset.current);
  revealCurrent(sidebar);
}

/** On a phone, the menu link opens the sidebar over the page. */
export function enableMenu(): void {
  const menu = document.querySelector<HTMLElement>(".menu");
  const sidebar = document.querySelector<HTMLElement>(".sidebar");
  if (!menu || !sidebar) return;
  const isOpen = (): boolean => menu.ariaExpanded === "true";
  const setOpen = (open: boolean): void => {
    document.documentElement.classList.toggle("menu-open", open);
    menu.ariaExpanded = String(open);
    if (open) revealCurrent(sidebar);
  };
  setOpen(false);
  menu.addEventListener("click", (event) => {
    event.preventDefault();
    setOpen(!isOpen());
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    setOpen(false);
    menu.focus();
  });
  // A link may lead to this same page. The menu goes first, since what it hides cannot be scrolled to.
  const closeForLink = ({ target }: Event): void => {
    if (target instanceof Element && target.closest("a:not(.menu)")) setOpen(false);
  };
  document.addEventListener("click", closeForLink, { capture: true });
  // The Back button restores a page as it was left.
  addEventListener("pagehide", () => setOpen(false));
}

function revealCurrent(sidebar: HTMLElement): void {
  const current = sidebar.querySelector("[aria-current]")?.getBoundingClientRect();
  if (current && current.bottom > innerHeight) sidebar.scrollTop += current.top - innerHeight / 2;
}
