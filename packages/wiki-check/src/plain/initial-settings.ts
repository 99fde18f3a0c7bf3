import { realpathSync } from "node:fs";
import { isForeignFolder, isTestData } from "@jig/core/internal";
import { findMkdocs } from "./read/renderers.ts";
import { snapshotOfToday } from "./read/snapshot.ts";

const USUAL_FILES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md", "CONTRIBUTING.md"];
const USUAL_FOLDERS = ["docs", "doc"];

/** The `docs` section of a new settings file: the README, and the other usual docs that the project has. */
export async function initialSettings(root: string): Promise<string> {
  const snapshot = await snapshotOfToday(realpathSync.native(root));
  const files = [...snapshot.files].filter(
    (path) => path.endsWith(".md") && !isTestData(path) && !isForeignFolder(path),
  );
  const readme = files.find((path) => /^readme\.md$/i.test(path)) ?? "README.md";
  const sites = (await findMkdocs(snapshot)).map(({ folder }) => folder);
  const include = [
    readme,
    ...USUAL_FILES.filter((name) => files.some((path) => `/${path}`.endsWith(`/${name}`))),
    ...[...new Set([...USUAL_FOLDERS, ...sites])]
      .map((folder) => `${folder}/`)
      .filter((folder) => /^[\w./-]+$/.test(folder) && files.some((path) => path.startsWith(folder))),
  ];
  return `docs:
  # Markdown that must stay true: its links and trees, and the paths, names and scripts that a change removes.
  include: [${include.join(", ")}]
`;
}
