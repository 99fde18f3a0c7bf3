import { existsSync } from "node:fs";
import { join } from "node:path";
import { findGitRoot, misuse, relativePath } from "@jig/core/internal";
import type { Planner } from "../file.ts";

/** How the project's own linters get installed, by the lock file that it has. */
const INSTALL_COMMANDS = {
  "package-lock.json": "npm ci",
  "pnpm-lock.yaml": "corepack enable && pnpm install --frozen-lockfile",
  "yarn.lock": "corepack enable && yarn install --frozen-lockfile",
  "package.json": "npm install --no-package-lock",
};

const NO_SOURCE = "CI installs jig from a git URL: set the repository variable JIG_SOURCE to it.";

export const ciWorkflow: Planner = ({ root, source }) => {
  const top = findGitRoot(root) ?? root;
  const install = Object.entries(INSTALL_COMMANDS).find(([file]) => existsSync(join(root, file)))?.[1];
  const content = `name: jig

on: [push, pull_request]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: ${scalar(relativePath(top, root) || ".")}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
${install ? `      - name: Install the project's linters\n        run: ${install}` : "      # Install the project's own linters here, so that CI runs the versions that you do."}
      - name: Install jig
        env:
          JIG_SOURCE: ${source === undefined ? "${{ vars.JIG_SOURCE }}" : scalar(asGitSource(source))}
        run: npm install --global "\${JIG_SOURCE:?Set the repository variable JIG_SOURCE to the git URL of jig}"
      - name: Run the gate
        env:
          # Without a key, as in a fork's pull request, the rules reviewer decides.
          ANTHROPIC_API_KEY: \${{ secrets.ANTHROPIC_API_KEY }}
        run: bash "$(npm root --global)/jig/ci/gate.sh"
`;
  const path = relativePath(root, join(top, ".github/workflows/jig.yml"));
  return [{ path, content, note: source === undefined ? NO_SOURCE : undefined }];
};

/** npm takes a bare https:// or file:// address for a tarball or a folder. */
function asGitSource(source: string): string {
  return /^(https?|ssh|file):\/\//.test(source) && !/\.(tgz|tar\.gz)$/.test(source) ? `git+${source}` : source;
}

/** A JSON string is a YAML one, but GitHub would still evaluate an expression inside it. */
function scalar(text: string): string {
  if (text.includes("${{")) throw misuse(`"${text}" would be read as a GitHub expression`, "Use a name without ${{.");
  return JSON.stringify(text);
}
