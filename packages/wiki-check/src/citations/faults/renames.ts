import { Checkout, findGitRoot, listDiff, tryGit, type ChangedFile } from "@jig/core/internal";

/** Follows the renames that git shows, committed or not. */
export class Renames {
  private readonly root: string;
  private readonly byCommit = new Map<string, Promise<Map<string, string>>>();

  constructor(root: string) {
    this.root = root;
  }

  /** The name that a file or folder took when it last left this path. */
  async next(path: string): Promise<string | undefined> {
    if (findGitRoot(this.root) === undefined) return undefined;
    const uncommitted = follow(path, await this.madeBy(""));
    if (uncommitted !== undefined) return uncommitted;
    const commit = await tryGit(this.root, ["log", "-1", "--format=%H", "--diff-filter=D", "--", `:(literal)${path}`]);
    return commit ? follow(path, await this.madeBy(commit)) : undefined;
  }

  private madeBy(commit: string): Promise<Map<string, string>> {
    const renames = this.byCommit.get(commit) ?? (commit === "" ? this.inWorkTree() : this.inCommit(commit));
    this.byCommit.set(commit, renames);
    return renames;
  }

  private async inWorkTree(): Promise<Map<string, string>> {
    const checkout = new Checkout(this.root);
    const head = await checkout.head();
    return renamesIn(head === undefined ? [] : await checkout.since(head).files());
  }

  private async inCommit(commit: string): Promise<Map<string, string>> {
    return renamesIn(await listDiff(this.root, [`${commit}^`, commit]));
  }
}

function renamesIn(files: ChangedFile[]): Map<string, string> {
  return new Map(files.flatMap((file) => (file.kind === "renamed" ? [[file.from, file.path]] : [])));
}

/** A folder went where the first of its files went. */
export function follow(path: string, renames: Map<string, string>): string | undefined {
  const folder = path.replace(/\/?$/, "/");
  for (const [from, to] of renames) {
    if (from === path) return to;
    const rest = from.slice(folder.length);
    if (from.startsWith(folder) && to.endsWith(`/${rest}`)) return to.slice(0, -rest.length);
  }
  return undefined;
}
