import { join } from "node:path";
import { present } from "@jig/core/internal";
import { project, ROOT } from "@jig/testing";
import { checkHealth, healthView } from "./index.ts";

export const RUFF_SETTINGS = '[tool.ruff.lint]\nselect = ["F", "E711"]\n';
export const PYTHON = { "pyproject.toml": RUFF_SETTINGS, "app.py": "x = 1\n" };

export function eslintSettings(rules = { "no-debugger": "error", "no-console": "warn" }) {
  return `export default [{ rules: ${JSON.stringify(rules)} }];\n`;
}

export const NODE = {
  "package.json": '{ "type": "module" }\n',
  ".gitignore": "node_modules\n",
  "eslint.config.js": eslintSettings(),
  "app.js": "export const a = 1;\n",
};

export const GO = { "go.mod": "module example.com/app\n\ngo 1.21\n", "app.go": "package app\n\nconst A = 1\n" };

export const RUST = {
  "Cargo.toml": '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": "pub fn one() -> i32 {\n    1\n}\n",
};

/** Makes our own copies of these tools a project's own. */
export function install(made, ...tools) {
  for (const tool of tools) made.link(`node_modules/.bin/${tool}`, join(ROOT, "node_modules/.bin", tool));
  return made;
}

export function nodeProject(files = {}, make = project) {
  return install(make({ ...NODE, ...files }), "eslint");
}

/** A check through the library, with no probes unless asked for. */
export async function check(made, options = {}) {
  const report = await checkHealth(made.path(options.target ?? "."), { advisory: false, ...options });
  const { stdout, stderr, exitCode } = present(report, "summary", healthView(report));
  const places = (findings) => findings.map(({ file, line, code }) => `${file}:${line} ${code}`);
  return {
    report,
    code: exitCode,
    text: stdout,
    lines: stdout.split("\n"),
    stderr,
    ungraded: report.ungraded.map(({ code }) => code),
    found: places(report.findings.filter(({ severity }) => severity !== "advisory")),
    advice: (source) => report.findings.filter((finding) => finding.source === source),
  };
}

/** A stub program, to provoke a fault. */
export function stub(script) {
  return `#!/bin/sh\n${script}\n`;
}

/** A function of JavaScript with this many branches. */
export function branchy(head, branches) {
  const body = Array.from({ length: branches }, (_, i) => `  if (a === ${i}) return "${head.length}-${i}";\n`);
  return `${head} {\n${body.join("")}  return null;\n}\n`;
}

/** Python that is long enough to count as a clone. */
export const CLONE = `def total(rows, rate):
    result = 0
    for row in rows:
        if row.price > 100 and row.count > 2:
            result += row.price * row.count * (1 - rate)
        elif row.price > 10:
            result += row.price * row.count - 1
        else:
            result += row.price * row.count
    return round(result, 2)
`;
