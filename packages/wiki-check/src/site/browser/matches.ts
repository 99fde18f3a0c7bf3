import { fold, matchesIn, queryReader, rate, type Query } from "../shared/terms.ts";
import { element } from "./page.ts";

/** Carries a search to the page that was chosen. */
const PARAMETER = "found";

const HEADINGS = ":is(h1, h2, h3, h4, h5, h6)";
const BLOCKS = `${HEADINGS}, p, li, td, th, dt, dd, pre, summary, figcaption`;
/** What search does not read. */
const UNSEARCHED = "sup, nav, footer, button, .excerpt, .diagram, .notice, .caption";

/** A paragraph or the like. Its text may lie in several nodes, as that of highlighted code does. */
interface Block {
  element: Element;
  nodes: Text[];
  folded: string;
}

export function withSearch(href: string, typed: string): string {
  return href.replace(/#|$/, (hash) => `?${new URLSearchParams({ [PARAMETER]: typed })}${hash}`);
}

/** Shows the search that led to this page, if one did. `settled` ends once nothing more will move the text. */
export function showArrival(settled: Promise<unknown>): void {
  const address = new URL(location.href);
  const typed = address.searchParams.get(PARAMETER);
  if (typed === null) return;
  // An address that is copied or reloaded should be the plain one.
  address.searchParams.delete(PARAMETER);
  history.replaceState(null, "", address);
  const reveal = showMatches(typed);
  let hasReaderMoved = false;
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => (hasReaderMoved = true), { once: true, passive: true });
  }
  void settled.then(() => hasReaderMoved || reveal());
}

/** Marks the matches, and brings the best of the address's section into view. It gives a way to do the latter again. */
export function showMatches(typed: string): () => void {
  for (const mark of document.querySelectorAll("article mark")) mark.replaceWith(...mark.childNodes);
  const blocks = readBlocks();
  const query = queryReader(blocks.map(({ folded }) => folded))(typed);
  const heading = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const best = bestOf(sectionOf(blocks, heading), query) ?? bestOf(blocks, query);
  let target: Element | undefined;
  for (const block of blocks) {
    const marks = markMatches(block, query);
    if (block === best?.block) target = marks.find(({ end }) => end > best.at)?.mark;
  }
  const reveal = (): void => {
    heading?.scrollIntoView();
    if (target) bringIntoView(target);
  };
  reveal();
  return reveal;
}

function readBlocks(): Block[] {
  const blocks: Block[] = [];
  const walker = document.createTreeWalker(document.querySelector("article") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const holder = node.parentElement?.closest(BLOCKS);
    if (!holder || node.parentElement?.closest(UNSEARCHED)) continue;
    let block = blocks.at(-1);
    if (block?.element !== holder) blocks.push((block = { element: holder, nodes: [], folded: "" }));
    node.data = node.data.normalize("NFC");
    block.nodes.push(node);
    block.folded += fold(node.data).replaceAll("\n", " ");
  }
  return blocks;
}

/** From a heading, or else from the top, to the next heading. */
function sectionOf(blocks: Block[], heading: Element | null): Block[] {
  const start = blocks.findIndex((block) => block.element === heading);
  const end = blocks.findIndex((block, index) => index > start && block.element.matches(`${HEADINGS}[id]`));
  return blocks.slice(Math.max(0, start), end < 0 ? undefined : end);
}

function bestOf(blocks: Block[], query: Query): { block: Block; at: number } | undefined {
  const rated = blocks.map((block) => ({ block, ...rate(block.folded, query) }));
  // Without the fraction that repeats add, so that the first of equally good places wins.
  return rated.filter(({ score }) => score > 0).sort((a, b) => Math.floor(b.score) - Math.floor(a.score))[0];
}

/** Gives the marks in order, each with the offset in the block at which it ends. */
function markMatches({ nodes, folded }: Block, query: Query): { mark: Element; end: number }[] {
  const matches = matchesIn(folded, query);
  let nodeEnd = 0;
  return nodes.flatMap((node) => {
    const [nodeStart, { length }] = [nodeEnd, node];
    nodeEnd += length;
    const inside = matches.filter(({ start, end }) => start < nodeEnd && end > nodeStart);
    // From the last, since each mark splits off the rest of the node.
    const marks = inside.toReversed().map(({ start, end }) => {
      const [range, mark] = [new Range(), element("mark")];
      range.setStart(node, Math.max(0, start - nodeStart));
      range.setEnd(node, Math.min(length, end - nodeStart));
      range.surroundContents(mark);
      return { mark, end };
    });
    return marks.reverse();
  });
}

function bringIntoView(mark: Element): void {
  for (let box = mark.closest("details"); box; box = box.parentElement?.closest("details") ?? null) box.open = true;
  const { top, bottom } = mark.getBoundingClientRect();
  const isInView = top >= 0 && bottom < innerHeight * 0.8;
  mark.scrollIntoView({ block: isInView ? "nearest" : "center", inline: "center" });
}
