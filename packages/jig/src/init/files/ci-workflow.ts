import { join } from "node:path";
import { Checkout, currentBranch, findGitRoot, relativePath } from "@jig/core/internal";
import { stringify } from "yaml";
import { installSteps } from "../ci/install-steps.ts";
import type { Step } from "../ci/installer.ts";
import { gateSteps, toolsSteps } from "../ci/jobs.ts";
import { literal } from "../ci/literal.ts";
import type { Planner } from "../file.ts";

const NO_SOURCE = "CI installs jig from a git URL: set the repository variable JIG_SOURCE to it.";

export const ciWorkflow: Planner = async ({ root, source }) => {
  const top = findGitRoot(root) ?? root;
  const [installs, branch] = await Promise.all([installSteps(top, root), defaultBranch(top)]);
  const jig = source === undefined ? "${{ vars.JIG_SOURCE }}" : literal(asGitSource(source));
  const defaults = { run: { "working-directory": literal(relativePath(top, root) || ".") } };
  const job = (steps: Step[]): string => indentedYaml({ "runs-on": "ubuntu-latest", defaults, steps });
  const content = `name: jig

on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(literal(branch).replace(/[+!]/g, "\\$&"))}]

permissions:
  contents: read

jobs:
  # This job runs the branch's code, so it gets no secret. Install here whatever else the tests and linters need.
  tools:
${job(toolsSteps(jig, installs))}

  # This job is the check to require. It holds the key, so it must install and run nothing of the branch.
  # With no key, as in a fork's pull request, no model is asked and the tools decide.
  gate:
    needs: tools
    if: always()
${job(gateSteps(jig))}
`;
  const path = relativePath(root, join(top, ".github/workflows/jig.yml"));
  return [{ path, content, notes: source === undefined ? [NO_SOURCE] : [] }];
};

async function defaultBranch(top: string): Promise<string> {
  if (findGitRoot(top) === undefined) return "main";
  const base = (await new Checkout(top).change().catch(() => undefined))?.base;
  return base && base.source !== "head" ? base.name : ((await currentBranch(top)) ?? "main");
}

/** npm takes a bare https:// or file:// address for a tarball or a folder. */
function asGitSource(source: string): string {
  return /^(https?|ssh|file):\/\//.test(source) && !/\.(tgz|tar\.gz)$/.test(source) ? `git+${source}` : source;
}

function indentedYaml(job: object): string {
  return `    ${stringify(job, { lineWidth: 0 }).trimEnd().replaceAll("\n", "\n    ")}`;
}
