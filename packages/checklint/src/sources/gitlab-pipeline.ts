import { malformed } from "./source.ts";
import { entriesOf, get, listOf, readYaml, textsOf, type Value } from "./yaml.ts";

const NO_JOBS = new Set(["default", "include", "stages", "variables", "workflow", "spec"]);

/** GitLab itself stops at about ten levels of `extends` and of `!reference`. */
const DEPTH_LIMIT = 12;
const LOOKUP_LIMIT = 50_000;

/** Resolves what a job takes from elsewhere in its file. */
export class Pipeline {
  readonly jobs: [string, Value][];
  readonly #top: Value | undefined;
  readonly #file: string;
  #lookups = 0;

  constructor(text: string, file: string) {
    this.#top = readYaml(text, file);
    this.#file = file;
    this.jobs = entriesOf(this.#top).filter(
      ([name, job]) => job.entries && !name.startsWith(".") && !NO_JOBS.has(name),
    );
  }

  /** A job's own value, or else that of the last template that has one. */
  setting(job: Value | undefined, key: string, depth = 0): Value | undefined {
    this.#count(depth);
    const templates = textsOf(get(job, "extends")).map((name) => get(this.#top, name));
    return get(job, key) ?? templates.map((one) => this.setting(one, key, depth + 1)).findLast(Boolean);
  }

  /** A list such as `script`, with the lists in it opened, or the pipeline's default for it. */
  list(job: Value, key: string): Value[] {
    this.#lookups = 0;
    const inherited = this.setting(job, "inherit");
    const allowed = textsOf(get(inherited, "default"));
    const inherits = allowed.length === 0 || allowed.includes("true") || allowed.includes(key);
    const fallback = inherits && key !== "script" ? (get(this.#top, "default", key) ?? get(this.#top, key)) : undefined;
    return this.#flatten(this.setting(job, key) ?? fallback, 0);
  }

  #flatten(value: Value | undefined, depth: number): Value[] {
    this.#count(depth);
    if (value?.items === undefined) return listOf(value);
    if (value.tag !== "!reference") return value.items.flatMap((item) => this.#flatten(item, depth + 1));
    const [name = "", key = "", ...inner] = textsOf(value);
    const target = get(this.#top, name);
    return this.#flatten(key ? get(this.setting(target, key), ...inner) : target, depth + 1);
  }

  #count(depth: number): void {
    if (depth <= DEPTH_LIMIT && ++this.#lookups <= LOOKUP_LIMIT) return;
    throw malformed(this.#file, "its `extends`, references or aliases loop, or are nested too deeply");
  }
}
