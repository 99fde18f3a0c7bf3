// A test can read the environment of the process that started it. So the branch's code and the key never share a job.
import type { Step } from "./installer.ts";

const REPORTS = "jig-reports";

const CHECK_OUT: Step = { uses: "actions/checkout@v6", with: { "fetch-depth": 0, "persist-credentials": false } };

export function toolsSteps(source: string, installs: Step[]): Step[] {
  return [
    ...installJig(source),
    CHECK_OUT,
    ...installs,
    {
      name: "Run the tools",
      run: `jig gate --no-review --out "$RUNNER_TEMP/${REPORTS}"`,
    },
    {
      if: "always()",
      uses: "actions/upload-artifact@v7",
      with: { name: REPORTS, path: `\${{ runner.temp }}/${REPORTS}`, overwrite: true },
    },
  ];
}

export function gateSteps(source: string): Step[] {
  return [
    ...installJig(source),
    CHECK_OUT,
    { uses: "actions/download-artifact@v8", with: { name: REPORTS, path: `\${{ runner.temp }}/${REPORTS}` } },
    {
      name: "Review, and give the verdict",
      // Where there were no reports to download, the summary says so.
      if: "${{ !cancelled() }}",
      env: { ANTHROPIC_API_KEY: "${{ secrets.ANTHROPIC_API_KEY }}" },
      run: `jig gate --reports "$RUNNER_TEMP/${REPORTS}" --format github`,
    },
  ];
}

/** These come before the checkout, so that no .npmrc or package.json of the branch has a say in what is installed. */
function installJig(source: string): Step[] {
  return [
    { uses: "actions/setup-node@v6", with: { "node-version": 22, "package-manager-cache": false } },
    {
      name: "Install jig",
      "working-directory": "${{ runner.temp }}",
      env: { JIG_SOURCE: source },
      run: 'npm install --global --allow-git=all --allow-remote=all "${JIG_SOURCE:?Set the repository variable JIG_SOURCE to the git URL of jig}"',
    },
  ];
}
