import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./environment.ts";
import { repository } from "./project.ts";

/**
 * examples/invoices as a repository, with its fault: `==` in src/csv.js. The advisory probes decide no verdict and take
 * three times as long as the linter, so they are off unless asked for.
 */
export function example({ advisory = false } = {}) {
  const repo = repository({ ".gitignore": "node_modules\n" });
  cpSync(join(ROOT, "examples/invoices"), repo.root, { recursive: true });
  if (!advisory) appendFileSync(repo.path(".jig/config.yaml"), "code_health:\n  advisory: false\n");
  for (const name of ["eslint", "prettier", "jscpd"])
    repo.link(`node_modules/.bin/${name}`, join(ROOT, "node_modules/.bin", name));
  repo.commit("add the example");
  return Object.assign(repo, {
    slice: "docs/specs/012-invoices/slice-02-csv-export.md",
    edit: (file: string, from: string, to: string) => repo.write({ [file]: repo.read(file).replace(from, to) }),
    mend: () => repo.write({ "src/csv.js": repo.read("src/csv.js").replace(" == ", " === ") }),
  });
}
