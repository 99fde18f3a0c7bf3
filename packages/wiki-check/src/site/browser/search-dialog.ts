import { createSearch, fold, type Found, type SearchResult } from "../shared/search.ts";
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
      list.replaceChildren(...found.results.map((result, index) => optionFor(result, index, found.stems)));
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
  // A click on the backdrop has the dialog itself as its target. A result may lead to a heading of this same page.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
  });
  document.body.append(dialog);
  return dialog;
}

function describe({ total, results, stems }: Found): string {
  if (stems.length === 0) return "Type to search every approved page. ↑ ↓ choose, Enter opens.";
  if (total === 0) return "No page holds all of those words.";
  if (total > results.length) return `The first ${results.length} of ${total} pages`;
  return total === 1 ? "1 page" : `${total} pages`;
}

function optionFor({ title, heading, href, snippet }: SearchResult, index: number, stems: string[]): HTMLElement {
  return element(
    "a",
    { id: `search:${index}`, role: "option", tabIndex: -1, href: siteRoot() + href || "./" },
    element("strong", {}, ...marked(title, stems)),
    ...(heading === "" ? [] : [" › ", ...marked(heading, stems)]),
    element("small", {}, ...marked(snippet, stems)),
  );
}

/** The text, with each match marked to the end of its word. */
function marked(text: string, stems: string[]): (Node | string)[] {
  const literals = stems.map((stem) => stem.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (const { 0: match, index } of fold(text).matchAll(new RegExp(`(?:${literals.join("|")})[a-z]*`, "g"))) {
    pieces.push(text.slice(done, index), element("mark", {}, text.slice(index, index + match.length)));
    done = index + match.length;
  }
  return [...pieces, text.slice(done)];
}
