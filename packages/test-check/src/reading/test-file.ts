import {
  Lines,
  listDefinitions,
  shapeOfFile,
  withParsedFile,
  type Extent,
  type ListedDefinition,
  type Shape,
} from "@jig/syntax/internal";
import { oneLine, truncate } from "@jig/core/internal";
import type { Dialect, FoundAssertion, FoundSkip } from "./dialect.ts";
import { dialectOf } from "./dialects/index.ts";
import { obstaclesTo, type Obstacle } from "./reach.ts";
import { field, literalsIn, tokensOf, walk } from "./shapes.ts";

/** A piece of code, as a finding shows it. */
export interface Excerpt {
  file: string;
  line: number;
  text: string;
}

export interface Assertion extends Excerpt, Extent, Omit<FoundAssertion, "parts"> {
  endLine: number;
  tokens: string[];
  literals: string[];
  /** Those inside its own test or helper. */
  obstacles: Obstacle[];
}

/** A test or a helper. */
export interface Unit extends Excerpt, Extent {
  name: string;
  endLine: number;
  tokens: string[];
  assertions: Assertion[];
  /** It calls something that can fail a test, though we know it for no assertion. */
  mayFail: boolean;
}

export interface Skip extends Excerpt {
  /** The words of its conditions, and of the constants that they name. Absent where it always holds. */
  condition?: string;
}

export interface DeclaredTest extends Unit {
  titles: (string | RegExp)[];
  skips: Skip[];
  rows: number;
}

export interface TestFile {
  tests: DeclaredTest[];
  helpers: Unit[];
  focuses: Excerpt[];
}

export interface ParsedSource {
  file: string;
  text: string;
  dialect: Dialect;
  root: Shape;
  definitions: ListedDefinition[];
}

/** Undefined for a file in another language, and for one that is empty or too large to parse. */
export async function parseSource(file: string, text: string): Promise<ParsedSource | undefined> {
  const dialect = dialectOf(file);
  if (dialect === undefined || text === "") return undefined;
  return withParsedFile(file, text, (parsed) => {
    const root = shapeOfFile(parsed);
    return root && { file, text, dialect, root, definitions: listDefinitions(parsed) };
  });
}

export function readTestFile(source: ParsedSource): TestFile {
  const { file, text, dialect, root, definitions } = source;
  const lines = new Lines(text);
  const excerpt = (extent: Extent): Excerpt & { endLine: number } => {
    const { first, last } = lines.rangeOf(extent);
    return {
      file,
      line: first,
      endLine: last,
      text: shown(text.slice(extent.start, Math.min(extent.end, extent.start + 1000))),
    };
  };
  const found = collect(source);
  const unit = (name: string, extent: Extent): Unit => ({
    ...excerpt(extent),
    name,
    start: extent.start,
    end: extent.end,
    tokens: within(found.tokens, extent).map((token) => token.text),
    mayFail: within(found.mayFail, extent).length > 0,
    assertions: within(found.assertions, extent).map(({ parts, obstacles, ...rest }) => ({
      ...rest,
      ...excerpt(rest.shown),
      tokens: parts.flatMap(tokensOf),
      literals: parts.flatMap(literalsIn),
      obstacles: obstacles.filter(({ at }) => at >= extent.start),
    })),
  });
  const toSkip = ({ node, conditions }: FoundSkip): Skip => ({
    ...excerpt(node),
    condition: conditions && spellOut(conditions, source),
  });

  const tests = dialect.findTests(root).map((test): DeclaredTest => {
    const calls = within(found.skipCalls, test).map(({ node, guards }) => {
      const conditions = [
        ...guards.filter(({ start }) => start >= test.start),
        ...(node.text.includes("importorskip") ? [node] : []),
      ];
      return { node, conditions: conditions.length > 0 ? conditions : undefined };
    });
    return {
      ...unit(nameOf(test.titles), test),
      titles: test.titles,
      rows: test.rows,
      skips: [...test.skips, ...calls].map(toSkip),
    };
  });
  // Most definitions are tests, which this finds without a search.
  const testEnds = new Set(tests.map(({ end }) => end));
  const isTest = (extent: Extent): boolean =>
    testEnds.has(extent.end) || tests.some(({ start, end }) => start < extent.end && extent.start < end);
  const helpers = definitions.filter((one) => one.isCallable && !isTest(one)).map((one) => unit(one.name, one));
  return { tests, helpers, focuses: (dialect.findFocuses?.(root) ?? []).map(excerpt) };
}

export function nameOf(titles: readonly (string | RegExp)[]): string {
  return titles
    .map((title) => (typeof title === "string" ? title : title.source.replaceAll("[^]*", "…").replace(/\\(.)/g, "$1")))
    .join(" > ");
}

interface Found {
  tokens: Shape[];
  assertions: (FoundAssertion & Extent & { shown: Extent; obstacles: Obstacle[] })[];
  skipCalls: (Extent & { node: Shape; guards: Shape[] })[];
  mayFail: Shape[];
}

/** One walk over the file. Each list is in the order of the text. */
function collect({ root, dialect }: ParsedSource): Found {
  const found: Found = { tokens: [], assertions: [], skipCalls: [], mayFail: [] };
  walk(root, (node, above) => {
    if (node.children.length === 0) return void found.tokens.push(node);
    const { start, end } = node;
    const assertion = dialect.readAssertion(node, above);
    if (assertion) {
      // Of a long chain or a whole `if`, only the part that asserts is shown.
      const isLong =
        node.text.includes("\n") && /^(if_statement|call_expression)$/.test(node.type) && assertion.parts[0] !== node;
      const shown = isLong
        ? { start: assertion.parts[0]?.start ?? start, end: assertion.parts.at(-1)?.end ?? end }
        : node;
      found.assertions.push({ ...assertion, start, end, shown, obstacles: obstaclesTo(node, above, dialect) });
    } else if (dialect.isSkipCall(node)) {
      found.skipCalls.push({ start, end, node, guards: above.flatMap((one) => field(one, "condition") ?? []) });
    } else if (dialect.mayFail?.(node)) found.mayFail.push(node);
  });
  return found;
}

function within<T extends Extent>(sorted: T[], { start, end }: Extent): T[] {
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.start ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return sorted.slice(firstFrom(start), firstFrom(end));
}

/** `isWindows` says little, so its definition comes along. */
function spellOut(conditions: Shape[], { definitions, text }: ParsedSource): string {
  const words = conditions.flatMap(tokensOf);
  const named = definitions.filter(({ name }) => words.includes(name)).map(({ start, end }) => text.slice(start, end));
  return [...words, ...named].join(" ");
}

/** Code or a setting, as a finding shows it. */
export function shown(code: string): string {
  return truncate(oneLine(code), 160);
}
