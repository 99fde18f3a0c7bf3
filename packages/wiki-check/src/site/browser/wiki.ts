// Everything here improves a page that already works. It runs in <head>, so that the theme is set before the first paint.
import { enableCitations } from "./citations.ts";
import { followContents } from "./contents.ts";
import { addCopyButtons } from "./copy.ts";
import { drawDiagrams } from "./diagrams.ts";
import { showArrival } from "./matches.ts";
import { enableSearch } from "./search-dialog.ts";
import { completeSidebar, enableMenu } from "./sidebar.ts";
import { enableThemeSwitch, followStoredTheme } from "./theme.ts";

document.documentElement.classList.add("js");
followStoredTheme();

document.addEventListener("DOMContentLoaded", () => {
  completeSidebar();
  enableMenu();
  enableThemeSwitch();
  enableSearch();
  enableCitations();
  addCopyButtons();
  followContents();
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  showArrival(Promise.all([drawDiagrams(), loaded]));
});
