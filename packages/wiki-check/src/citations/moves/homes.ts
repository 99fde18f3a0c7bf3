import { posix } from "node:path";
import { readObjects } from "@jig/core/internal";
import { wordOffsets } from "@jig/syntax/internal";
import { findAuditedVersions } from "../history/versions.ts";
import { contentOf, type Content } from "../reading/content.ts";
import { withReader } from "../reading/reader.ts";
import { isSameCode, type Part } from "../reading/reading.ts";
import type { ProjectFiles } from "./project-files.ts";

/** The file that now defines a symbol. */
export interface Home {
  path: string;
  /** The definition is the audited one. */
  isSame: boolean;
}

/** Files that are known by the name of their folder. */
const FOLDER_FILES = ["__init__", "index", "mod", "lib"];

/** Finds where an audited definition went. A namesake is not enough, and where several files fit, none is given. */
export class Homes {
  private readonly files: ProjectFiles;
  private readonly answers = new Map<string, Promise<Home | undefined>>();

  constructor(files: ProjectFiles) {
    this.files = files;
  }

  find(from: string, part: Part, print: string): Promise<Home | undefined> {
    const key = [from, part.key, print].join("\n");
    const answer = this.answers.get(key) ?? this.search(from, part, print);
    this.answers.set(key, answer);
    return answer;
  }

  private async search(from: string, part: Part, print: string): Promise<Home | undefined> {
    if (part.kind !== "symbol") return undefined;
    const homes: Home[] = [];
    for (const path of await this.files.holding(part.symbol.name, from)) {
      const home = path === from ? undefined : await definedIn(path, this.files.read(path), part, print);
      if (home) homes.push(home);
    }
    const { text } = this.files.read(from);
    const named = homes.filter(({ path }) => isImported(part.symbol.name, text, path, from));
    const choices = [named.filter(({ isSame }) => isSame), await this.newCopies(from, part, print, homes), named];
    const best = choices.find((choice) => choice.length > 0) ?? [];
    return best.length === 1 ? best[0] : undefined;
  }

  /** A twin that stood beside the cited definition all along is other code. */
  private async newCopies(from: string, part: Part, print: string, homes: Home[]): Promise<Home[]> {
    const copies = homes.filter(({ isSame }) => isSame);
    const [version] =
      copies.length > 0 ? (await findAuditedVersions(this.files.root, from, [{ part, print }])).values() : [];
    if (!version) return copies;
    const removal = version.commits.at(-1);
    const lastTogether = removal ? `${removal.hash}^` : "HEAD";
    const fresh: Home[] = [];
    for (const copy of copies) {
      const [bytes] = (await readObjects(this.files.root, [`${lastTogether}:./${copy.path}`])).values();
      if (!bytes || !(await definedIn(copy.path, contentOf(bytes), part, print))?.isSame) fresh.push(copy);
    }
    return fresh;
  }
}

function definedIn(path: string, content: Content, part: Part, print: string): Promise<Home | undefined> {
  return withReader(path, content, (reader) => {
    const reading = reader.read(part);
    if (reading.found !== "definition" || reading.isAlias) return undefined;
    return { path, isSame: [reading.print(), reading.privatePrint?.() ?? ""].some((own) => isSameCode(own, print)) };
  });
}

/** Whether a text that still has the name also imports this module. Within a Go or Java package, none is needed. */
function isImported(name: string, text: string, path: string, from: string): boolean {
  if (wordOffsets(text, name).length === 0) return false;
  const { dir, name: stem, ext } = posix.parse(path);
  if ([".go", ".java"].includes(ext) && dir === posix.dirname(from)) return true;
  const module = FOLDER_FILES.includes(stem) || ext === ".go" ? posix.basename(dir) : stem;
  const imports = text.match(/^.*\b(?:import|from|require|use|mod)\b.*$|^\s*(?:\w+ )?"[^"\n]*"$/gm) ?? [];
  return module !== "" && imports.some((line) => wordOffsets(line, module).length > 0);
}
