import { findFrontMatter } from "@jig/core/internal";
import { countWords } from "../markdown/words.ts";
import type { Content } from "../markdown/content.ts";
import { readAudience, readInfobox, type Audience, type InfoboxGroup } from "./infobox.ts";
import { Stoppage } from "./stoppage.ts";
import { parseToml, type Table } from "./toml.ts";

/** A page whose front matter has been read. Absent text is empty. */
export interface PageSource {
  /** Its path below `pages/`, without `.md`. */
  id: string;
  /** Its path from the project's root. */
  file: string;
  /** The whole file, with LF line ends and no BOM. */
  source: string;
  body: string;
  /** The line of the file on which the body starts. */
  bodyLine: number;
  title: string;
  subtitle: string;
  intent: string;
  hatnote: string;
  isApproved: boolean;
  /** False under `goals = false`: the intent is not collected, and nothing needs a citation. */
  needsCitations: boolean;
  audience: Audience;
  categories: string[];
  image: string;
  imageCaption: string;
  infobox: InfoboxGroup[];
  /** For the lines of its keys, and for keys that only one command reads. */
  frontMatter: Table;
}

/** A page whose body has been parsed too. */
export interface Page extends PageSource, Content {}

export function readPage(id: string, file: string, source: string, intentBudget: number): PageSource {
  const { frontMatter, body, bodyLine } = splitPage(source, file);
  if (id === "source" || id.endsWith("/source")) {
    throw new Stoppage("the site keeps the name `source` for a page's source view; rename the file", file);
  }
  if (frontMatter.has("kicker")) throw frontMatter.stoppage("kicker", "is the old name of `subtitle`; rename the key");
  const audience = readAudience(frontMatter, "internal");
  const image = frontMatter.text("image");
  const title = required(frontMatter, "title", "name the page");
  const intent = required(frontMatter, "intent", "say what the page's subject is for");
  const words = countWords(intent);
  if (words > intentBudget) {
    throw frontMatter.stoppage("intent", `has ${words} words, over its budget of ${intentBudget}; shorten it`);
  }
  return {
    id,
    file,
    source,
    body,
    bodyLine,
    title,
    subtitle: frontMatter.text("subtitle"),
    intent,
    hatnote: frontMatter.text("hatnote"),
    isApproved: frontMatter.text("status").trim().toLowerCase() === "approved",
    needsCitations: frontMatter.flag("goals", true),
    audience,
    categories: frontMatter.texts("categories"),
    image,
    imageCaption: frontMatter.text("image_caption"),
    infobox: readInfobox(frontMatter, audience),
    frontMatter,
  };
}

function splitPage(source: string, file: string): Pick<PageSource, "frontMatter" | "body" | "bodyLine"> {
  const lines = source.split("\n");
  if (lines[0]?.trimEnd() !== "+++") throw new Stoppage(whyNoFrontMatter(lines), file, 1);
  const fences = findFrontMatter(lines, { fence: "+++" });
  if (!fences) throw new Stoppage("the front matter never ends; close it with a line that holds only +++", file, 1);
  const toml = [...lines.slice(1, fences.close), ""].join("\n");
  // A slice shares the source's memory, which joined lines would not.
  const bodyStart = lines.slice(0, fences.close + 1).join("\n").length + 1;
  return { frontMatter: parseToml(toml, file, 2), body: source.slice(bodyStart), bodyLine: fences.close + 2 };
}

function whyNoFrontMatter(lines: readonly string[]): string {
  if (findFrontMatter(lines)) {
    return 'the front matter is YAML, and a page needs TOML; put it between +++ lines, and write title = "…" for title: …';
  }
  if (findFrontMatter(lines, { fence: "+++" }))
    return "the front matter must open the file; remove the lines above +++";
  return "the page has no front matter; start it with a line that holds only +++";
}

function required(frontMatter: Table, key: string, purpose: string): string {
  const text = frontMatter.text(key);
  if (text.trim() === "") throw frontMatter.stoppage(key, `is missing or blank; ${purpose} in the front matter`);
  return text;
}
