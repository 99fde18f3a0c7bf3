import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { example, exec, needs, project, ROOT } from "@jig/testing";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { claudeWithPlugin, runCodeHealthSkill } from "./claude.fixture.ts";
import { freshClone, INSTALL_TIMEOUT_MS } from "../clone.fixture.ts";

async function installGlobally(...args) {
  const prefix = project();
  const result = await exec("npm", ["install", "--global", "--prefix", prefix.root, ...args]);
  expect(result.code, result.stderr).toBe(0);
  return prefix;
}

/** The gate refuses, the fault is mended and the gate clears, with no jig on PATH but the installed one. */
async function expectPipeline(prefix) {
  const repo = example({ advisory: true });
  const env = { PATH: [prefix.path("bin"), process.env.PATH].join(delimiter) };
  const pipeline = "code-health check | review code-health --summary-file -; workflow transition REVIEWED";
  expect((await repo.shell("command -v review", { env })).stdout.trim()).toBe(prefix.path("bin/review"));
  // These need the files that ship beside the code.
  const setUp = "wiki init && wiki build && wiki-check && jig init --host codex && checklint --explain TAUTOLOGY";
  const { code, stderr } = await repo.shell(setUp, { env });
  expect(code, stderr).toBe(0);

  const refused = await repo.shell(pipeline, { env });
  expect(refused.code).toBe(1);
  expect(refused.stdout + refused.stderr).toContain("eqeqeq");
  repo.mend();
  const cleared = await repo.shell(pipeline, { env });
  expect(cleared.code, cleared.stderr).toBe(0);
  expect(repo.read(repo.slice)).toContain("status: REVIEWED");
  expect((await repo.shell("jig check", { env })).stdout).toContain("jig: 4 passed");
}

describe("from a fresh clone", { tags: ["packaging"] }, () => {
  let clone, started, tarball, prefix;

  beforeAll(async () => {
    clone = await freshClone();
    started = await exec("npm", ["start"], { cwd: clone.root });
    const packed = project();
    const { code, stderr } = await exec("npm", ["pack", "--pack-destination", packed.root], { cwd: clone.root });
    expect(code, stderr).toBe(0);
    tarball = packed.path(readdirSync(packed.root)[0]);
    prefix = await installGlobally(tarball);
  }, INSTALL_TIMEOUT_MS);

  test("npm start shows the gate refuse and then clear, and changes no file of the clone", () => {
    expect(started.code, started.stdout + started.stderr).toBe(0);
    expect(started.stdout).toMatch(/eslint: 1 finding\(s\); top rules: eqeqeq[^]*\(exit 1\)[^]*IN_PROGRESS → REVIEWED/);
    expect(clone.git("status", "--short")).toBe("");
  });

  test("npm start -- DIR runs jig check there", async () => {
    const { code, stdout } = await exec("npm", ["start", "--", example().root], { cwd: clone.root });
    expect(stdout).toContain("code-health: failed");
    expect(code).toBe(1);
  });

  test("the packed tarball runs the pipeline", () => expectPipeline(prefix));

  test("the packed tarball's libraries load, with their types", async () => {
    const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith(".json"));
    const user = project({
      "package.json": '{ "type": "module" }',
      "use.ts": `
        ${entries.map((entry, index) => `import * as library${index} from "jig${entry.slice(1)}"; void library${index};`).join("\n")}
        import { lintEntry } from "jig/checklint";
        const report = await lintEntry("CHECK: pytest || true");
        // @ts-expect-error a status is no number, unless the types were lost
        const status: number = report.status;
        console.log(status);`,
    });
    mkdirSync(user.path("node_modules"));
    symlinkSync(prefix.path("lib/node_modules/jig"), user.path("node_modules/jig"));
    const flags = [
      "--strict",
      "--module",
      "nodenext",
      "--types",
      "node",
      "--typeRoots",
      join(ROOT, "node_modules/@types"),
    ];
    expect(await exec(join(ROOT, "node_modules/.bin/tsc"), [...flags, "use.ts"], { cwd: user.root })).toMatchObject({
      code: 0,
      stdout: "",
    });
    expect(await exec("node", ["use.js"], { cwd: user.root })).toMatchObject({ code: 0, stdout: "findings\n" });
  });

  needs("claude")("the installed package is a plugin whose /jig:code-health runs our command", async () => {
    const claude = await claudeWithPlugin(prefix.path("lib/node_modules/jig"));
    await claude(["plugin", "validate", "--strict", prefix.path("lib/node_modules/jig")]);
    const output = await runCodeHealthSkill(claude);
    expect(output).toContain("eslint: 1 finding(s); top rules: eqeqeq");
    expect(output).not.toContain("first use");
  });
});

describe("from a git URL", { tags: ["packaging"] }, () => {
  // npm does not decode a git URL's path, so this clone has a plain name.
  const urlOf = async () => {
    const link = join(process.env.HOME, `jig-${readdirSync(process.env.HOME).length}`);
    symlinkSync((await freshClone()).root, link);
    return `git+${pathToFileURL(link)}`;
  };

  test("npm install --global runs the pipeline", async () => {
    await expectPipeline(await installGlobally(await urlOf()));
  });
});
