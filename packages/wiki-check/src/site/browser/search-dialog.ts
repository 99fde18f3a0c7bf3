import { createSearch, type Found, type SearchResult } from "../shared/search.ts";
import { fold, matchesIn, type Query } from "../shared/terms.ts";
import { showMatches, withSearch } from "./matches.ts";
import { element, loadAsset, siteRoot } from "./page.ts";

/** Opens search from its button, `/` or Ctrl-K. The pages' text is loaded the first time. */
export function enableSearch(): void {
  let dialog: HTMLDialogElement | undefined;
  const open = (): void => {
    dialog ??= createDialog();
    dialog.showModal();
    dialog.querySelector("input")?.select();
  };
  document.querySelector(".find")?.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey;
    if (dialog?.open || event.key !== (hasModifier ? "k" : "/")) return;
    event.preventDefault();
    open();
  });
}

function createDialog(): HTMLDialogElement {
  const input = element("input", {
    role: "combobox",
    ariaLabel: "Search",
    placeholder: "Search",
    autocomplete: "off",
    spellcheck: false,
    enterKeyHint: "go",
  });
  const close = element("button", { type: "button", onclick: () => dialog.close() }, "Close");
  const form = element("form", { className: "icon" }, input, close);
  const list = element("div", { id: "search:results", role: "listbox", ariaLabel: "Results", tabIndex: -1 });
  const status = element("p", { role: "status" }, "Loading…");
  const dialog = element("dialog", { className: "search", ariaLabel: "Search" }, form, list, status);
  input.setAttribute("aria-controls", list.id);

  let selected = 0;
  const select = (index: number): void => {
    const options = [...list.children];
    selected = (index + options.length) % (options.length || 1);
    options.forEach((option, at) => (option.ariaSelected = String(at === selected)));
    options[selected]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
    input.ariaExpanded = String(options.length > 0);
  };
  const start = (): void => {
    const search = createSearch(window.wikiSearch ?? []);
    const update = (): void => {
      const found = search(input.value);
      list.replaceChildren(...found.results.map((result, index) => optionFor(result, index, found.query, input.value)));
      status.textContent = describe(found);
      select(0);
    };
    input.addEventListener("input", update);
    update();
  };
  loadAsset("search.js").then(start, () => (status.textContent = "Search could not be loaded."));

  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    select(selected + (event.key === "ArrowDown" ? 1 : -1));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelectorAll("a")[selected]?.click();
  });
  // A click on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", (event) => {
    const result = event.target instanceof Element ? event.target.closest("a") : null;
    if (event.target === dialog || result) dialog.close();
    if (result?.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // This same page need not be loaded again.
    event.preventDefault();
    location.hash = result.hash;
    showMatches(input.value);
  });
  document.body.append(dialog);
  return dialog;
}

function describe({ total, results, query }: Found): string {
  if (query.terms.length === 0) return "Type to search every approved page. ↑ ↓ choose, Enter opens.";
  if (total === 0) return "No page holds all of those words.";
  if (total > results.length) return `The first ${results.length} of ${total} pages`;
  return total === 1 ? "1 page" : `${total} pages`;
}

function optionFor(result: SearchResult, index: number, query: Query, typed: string): HTMLElement {
  const { title, heading, href, snippet } = result;
  return element(
    "a",
    { id: `search:${index}`, role: "option", tabIndex: -1, href: withSearch(siteRoot() + href || "./", typed) },
    element("strong", {}, ...marked(title, query)),
    ...(heading === "" ? [] : [" › ", ...marked(heading, query)]),
    element("small", {}, ...marked(snippet, query)),
  );
}

function marked(text: string, query: Query): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (const { start, end } of matchesIn(fold(text), query)) {
    pieces.push(text.slice(done, start), element("mark", {}, text.slice(start, end)));
    done = end;
  }
  return [...pieces, text.slice(done)];
}
