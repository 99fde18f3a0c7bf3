import { memoize, toUngraded, type Ungraded } from "@jig/core/internal";
import { anchorsOf, type Anchors } from "./anchors.ts";
import { readDoc, type Doc } from "./document.ts";
import { findRenderers, type Renderer } from "./renderers.ts";
import type { Snapshot } from "./snapshot.ts";

export function isMarkdown(path: string): boolean {
  return /\.(?:md|markdown)$/i.test(path);
}

/** The docs of one snapshot. Each is parsed once, when it is first needed. */
export class Library {
  readonly snapshot: Snapshot;
  readonly rendererOf: (path: string) => Renderer;
  /** Why a doc could not be read, by its path. */
  readonly unreadable = new Map<string, Ungraded>();
  readonly #docs = new Map<string, Doc | undefined>();
  readonly #findParsed: ((path: string) => Doc | undefined) | undefined;

  private constructor(snapshot: Snapshot, rendererOf: Library["rendererOf"], findParsed?: Library["get"]) {
    this.snapshot = snapshot;
    this.rendererOf = memoize(rendererOf);
    this.#findParsed = findParsed;
  }

  /** `findParsed` gives a doc that another snapshot has parsed, and that is the same in this one. */
  static async open(snapshot: Snapshot, findParsed?: Library["get"]): Promise<Library> {
    return new Library(snapshot, await findRenderers(snapshot), findParsed);
  }

  /** Those that exist and can be read. */
  async load(paths: readonly string[]): Promise<Doc[]> {
    const wanted = [...new Set(paths)].filter((path) => !this.#docs.has(path) && this.snapshot.files.has(path));
    for (const path of wanted) this.#docs.set(path, this.#findParsed?.(path));
    const unread = wanted.filter((path) => !this.#docs.get(path));
    // One file that cannot be read must not hide the others.
    const texts = await this.snapshot.read(unread).catch(() => undefined);
    for (const path of unread) {
      try {
        const text = (texts ?? (await this.snapshot.read([path]))).get(path);
        if (text !== undefined) this.#docs.set(path, readDoc(path, text));
      } catch (error) {
        const entry = toUngraded(error);
        if (entry.code === "INTERNAL") throw error;
        this.unreadable.set(path, entry);
      }
    }
    return paths.flatMap((path) => this.get(path) ?? []);
  }

  /** A doc that has been loaded. */
  get(path: string): Doc | undefined {
    return this.#docs.get(path);
  }

  anchorsOf(doc: Doc, renderer: Renderer): Anchors {
    return this.#anchorsUnder(renderer)(doc);
  }

  readonly #anchorsUnder = memoize((renderer: Renderer) => memoize((doc: Doc) => anchorsOf(doc, renderer)));
}
