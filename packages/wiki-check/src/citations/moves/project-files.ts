import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, findGitRoot, listFiles, tryGit } from "@jig/core/internal";
import { languageOf, wordOffsets } from "@jig/syntax/internal";
import { Renames } from "../faults/renames.ts";
import { contentOf, type Content } from "../reading/content.ts";
import { locatePath, readCited } from "../survey/locate.ts";

const MOST_RENAMES = 10;

/** The project's files, for a search of where some code went. Each is read once. */
export class ProjectFiles {
  /** It has no links in it. */
  readonly root: string;
  private readonly renames: Renames;
  private readonly contents = new Map<string, Content>();
  private listing: Promise<string[]> | undefined;

  constructor(root: string) {
    this.root = root;
    this.renames = new Renames(root);
  }

  list(): Promise<string[]> {
    return (this.listing ??= listFiles(this.root));
  }

  /** What is no file of the project, or cannot be read, is empty. */
  read(path: string): Content {
    const content = this.contents.get(path) ?? contentOf(this.bytesOf(path));
    this.contents.set(path, content);
    return content;
  }

  /** The name that git shows a file or folder to have today. */
  async renamed(path: string): Promise<string | undefined> {
    let renamed: string | undefined = path;
    for (let step = 0; step < MOST_RENAMES && renamed !== undefined; step++) {
      renamed = await this.renames.next(renamed);
      if (renamed !== undefined && existsSync(join(this.root, renamed))) return renamed;
    }
    return undefined;
  }

  async wasCommitted(path: string): Promise<boolean> {
    if (findGitRoot(this.root) === undefined) return false;
    return Boolean(await tryGit(this.root, ["rev-list", "--max-count=1", "HEAD", "--", `:(literal)${path}`]));
  }

  /** The files in the language of `path` that have a name as a word. */
  async holding(name: string, path: string): Promise<string[]> {
    const kindOf = (file: string): string => languageOf(file)?.language.name.replace("Type", "Java") ?? "";
    const kin = kindOf(path) === "" ? [] : (await this.list()).filter((file) => kindOf(file) === kindOf(path));
    return kin.filter((file) => wordOffsets(this.read(file).text, name).length > 0);
  }

  private bytesOf(path: string): Buffer {
    const location = locatePath(this.root, path);
    try {
      return location.kind === "file" ? readCited(this.root, location.real) : Buffer.alloc(0);
    } catch (error) {
      if (error instanceof CannotGrade) return Buffer.alloc(0);
      throw error;
    }
  }
}
