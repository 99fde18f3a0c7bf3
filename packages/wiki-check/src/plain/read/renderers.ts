import { posix } from "node:path";
import type { Snapshot } from "./snapshot.ts";

/** What shows a doc to its readers, and so decides where its links lead. */
export type Renderer =
  | { kind: "github" }
  | { kind: "mkdocs"; folder: string; hasFolderUrls: boolean; hasOwnSlugs: boolean; makesPages: boolean }
  | { kind: "other"; folder: string; name: string };

const GITHUB: Renderer = { kind: "github" };

/** Other site generators, by a file or folder at the top of their sources. */
const MARKERS: Record<string, string[]> = {
  Sphinx: ["conf.py"],
  Docusaurus: ["docusaurus.config.js", "docusaurus.config.ts", "docusaurus.config.mjs"],
  VitePress: [".vitepress"],
  VuePress: [".vuepress"],
  Astro: ["astro.config.mjs", "astro.config.ts"],
  Hugo: ["hugo.toml", "hugo.yaml"],
  Jekyll: ["_config.yml"],
  mdBook: ["book.toml"],
  docsify: ["_sidebar.md"],
};
/** Plugins that add pages which the repository does not hold, or find a page by its name alone. */
const MAKES_PAGES =
  /^(?:INHERIT:|\s*(?:- )?(?:gen-files|monorepo|multirepo|i18n|api-autonav|autolinks|ezlinks|roamlinks)\b)/m;
const READ_ON_GITHUB = /^(?:readme|contributing|agents|claude|security)\b/i;

export async function findRenderers(snapshot: Snapshot): Promise<(path: string) => Renderer> {
  const mkdocs = await findMkdocs(snapshot);
  const others = Object.entries(MARKERS).flatMap(([name, markers]) =>
    markers
      .flatMap((marker) => snapshot.endingWith(marker))
      .map((marker) => ({ kind: "other", name, folder: posix.dirname(marker) }) as const),
  );
  return (path) => {
    const holds = ({ folder }: { folder: string }): boolean => folder === "." || path.startsWith(`${folder}/`);
    const isOnSite = (site: { folder: string }): boolean =>
      holds(site) && !(posix.dirname(path) === site.folder && READ_ON_GITHUB.test(posix.basename(path)));
    return mkdocs.find(holds) ?? others.find(isOnSite) ?? GITHUB;
  };
}

/** mkdocs.yml is read by line, since real ones hold Python tags that a YAML parser refuses. */
export async function findMkdocs(snapshot: Snapshot): Promise<(Renderer & { kind: "mkdocs" })[]> {
  const texts = await snapshot.read(["mkdocs.yml", "mkdocs.yaml"].flatMap((name) => snapshot.endingWith(name)));
  return [...texts].map(([path, text]) => ({
    kind: "mkdocs",
    folder: posix.join(path, "..", /^docs_dir: *["']?([^"'#\n]*[^"'#\s])/m.exec(text)?.[1] ?? "docs", "x", ".."),
    hasFolderUrls: !/^use_directory_urls: *["']?(?:false|no|off)\b/im.test(text),
    hasOwnSlugs: /^\s*slugify:/m.test(text) || /toc:\s*\n(?:\s{5,}.*\n)*?\s{5,}separator:/.test(text),
    makesPages: MAKES_PAGES.test(text),
  }));
}
