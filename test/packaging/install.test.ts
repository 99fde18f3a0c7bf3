import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { example, exec, locate, needs, project, ROOT } from "@jig/testing";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { claudeWithPlugin, runCodeHealthSkill } from "./claude.fixture.ts";
import { freshClone, INSTALL_TIMEOUT_MS } from "../clone.fixture.ts";

const README = readFileSync(join(ROOT, "README.md"), "utf8");

/** Where a Node and an npm of these major versions are. Node 20 is the one that runs the tests. */
const programsOf = (node, npm) => [node === 20 ? "node" : `node${node}/bin/node`, `npm${npm}/node_modules/.bin/npm`];

/** Types the README's install line. The prefix's bin folder then holds jig, and the given programs. */
async function install(source, programs = []) {
  const prefix = project();
  mkdirSync(prefix.path("bin"));
  for (const program of programs) symlinkSync(locate(program), prefix.path(`bin/${program.split("/").at(-1)}`));
  const [, line] = /^(npm install .*) git\+<.*>$/m.exec(README);
  const env = { PATH: [prefix.path("bin"), process.env.PATH].join(delimiter), npm_config_prefix: prefix.root };
  const { code, stderr } = await exec("sh", ["-c", `${line} "$0"`, source], { env });
  expect(code, stderr).toBe(0);
  expect(stderr).not.toMatch(/deprecat|EBADENGINE|Unknown cli config/i);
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
  expect(stderr).not.toMatch(/\(node:\d+\)/);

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
    prefix = await install(tarball);
  }, INSTALL_TIMEOUT_MS);

  test("npm start shows the README's catch, then a refusal and a move, in under 60 lines", () => {
    const { code, stdout, stderr } = started;
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toContain(/^(jig gate: fail[^]*?) +…\n```/m.exec(README)[1]);
    expect(stdout).toMatch(/top rules: eqeqeq[^]*^refused [^]*strictly equal[^]*^transitioned .* → REVIEWED/m);
    expect((stdout + stderr).trimEnd().split("\n").length).toBeLessThan(60);
    expect(clone.git("status", "--short")).toBe("");
  });

  test("npm start -- DIR runs jig check there", async () => {
    const { code, stdout } = await exec("npm", ["start", "--", example().root], { cwd: clone.root });
    expect(stdout).toContain("code-health: failed");
    expect(code).toBe(1);
  });

  test("the packed tarball runs the pipeline", () => expectPipeline(prefix));

  // npm 12 does not run on Node 20.
  for (const [node, npm] of [
    [20, 10],
    [22, 11],
    [24, 12],
  ]) {
    needs(...programsOf(node, npm))(`so it does on Node ${node} with npm ${npm}`, async () => {
      await expectPipeline(await install(tarball, programsOf(node, npm)));
    });
  }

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

  for (const [node, npm] of [
    [20, 10],
    [24, 12],
  ]) {
    needs(...programsOf(node, npm))(`the install runs the pipeline on Node ${node} with npm ${npm}`, async () => {
      await expectPipeline(await install(await urlOf(), programsOf(node, npm)));
    });
  }
});
