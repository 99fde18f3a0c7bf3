import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { installRoot } from "@jig/core/internal";
import { BARE_NODE, medians, ours, ratio, type Figure, type Job, type Suite } from "../measure.ts";

export const suite: Suite = (folder) => [...python(join(folder, "python")), ...node(join(folder, "node"))];

/** pyright takes seconds here, and is the slowest tool by far. */
function python(cwd: string): Figure[] {
  create(cwd, { "pyproject.toml": '[tool.ruff.lint]\nselect = ["E", "F"]\n' }, "py", 100, pythonFunction);
  const { check, pyright } = medians(
    { check: { argv: ours("code-health", "check"), cwd }, pyright: { argv: ["pyright", "--outputjson"], cwd } },
    5,
  );
  return [
    ratio("code-health check, 100 Python files, against pyright alone", check, pyright, { atMost: 1.15 }),
    overhead("ruff", { argv: ["ruff", "check", "--no-cache", "--output-format=json"], cwd }),
  ];
}

/** Three tools of like cost run here, so the ratio depends on there being a core for each. */
function node(cwd: string): Figure[] {
  const settings = 'export default [{ rules: { "no-unused-vars": "error", eqeqeq: "error" } }];\n';
  create(cwd, { "package.json": '{\n  "type": "module"\n}\n', "eslint.config.js": settings }, "js", 200, jsFunction);
  const bins = join(cwd, "node_modules", ".bin");
  mkdirSync(bins, { recursive: true });
  for (const tool of ["eslint", "prettier"])
    symlinkSync(join(installRoot(), "node_modules", ".bin", tool), join(bins, tool));
  const { check, eslint, prettier } = medians(
    {
      check: { argv: ours("code-health", "check"), cwd },
      eslint: { argv: [join(bins, "eslint"), "--format=json", "."], cwd },
      prettier: { argv: [join(bins, "prettier"), "--list-different", "."], cwd },
    },
    3,
  );
  return [
    ratio(
      "code-health check, 200 JavaScript files, against its slowest tool alone",
      check,
      Math.max(eslint, prettier),
      { atMost: 1.2 },
    ),
  ];
}

function overhead(name: string, linter: Job): Figure {
  const check: Job = { argv: ours("code-health", "check", "--no-advisory"), cwd: linter.cwd };
  const times = medians({ check, linter, bare: BARE_NODE }, 21);
  const title = `code-health check --no-advisory, time added to ${name}, against \`node -e 0\``;
  return ratio(title, times.check - times.linter, times.bare, { atMost: 4 });
}

/** A git repository with these files, and `count` modules of 20 functions. */
function create(
  root: string,
  files: Record<string, string>,
  ending: string,
  count: number,
  write: (id: number) => string,
): void {
  const modules = Array.from({ length: count }, (_, i): [string, string] => [
    `src/part${i % 10}/module${i}.${ending}`,
    Array.from({ length: 20 }, (_, j) => write(i * 20 + j)).join("\n"),
  ]);
  for (const [file, text] of [...Object.entries(files), ...modules]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  execFileSync("git", ["add", "--all"], { cwd: root });
}

function pythonFunction(id: number): string {
  return `def total_${id}(count: int, name: str) -> str:
    if count == ${id} or name == "n${id}":
        return "first ${id}"
    return f"{name} ${id}"
`;
}

function jsFunction(id: number): string {
  return `export function total${id}(rows) {
  const kept = rows.filter((row) => row.n > ${id}).map((row) => row.k${id});
  if (kept.length > ${id % 7}) return kept.reduce((a, b) => a + b, ${id});
  return Math.max(...kept, ${id});
}
`;
}
