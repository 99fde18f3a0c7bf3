import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const ROOT = import.meta.dirname;

const FOLDERS = [...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/src`), "eval/src", "test"];

function filesThatMock() {
  return FOLDERS.filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`))
    .filter(
      (file) => file.endsWith(".test.ts") && /\bvi\.(mock|doMock)\(/.test(readFileSync(join(ROOT, file), "utf8")),
    );
}

const ISOLATED = [
  // A module would stay mocked for the next file.
  ...filesThatMock(),
  // It leaves its process 500 MB larger, which slows the start of every later child.
  "packages/core/src/process/run.test.ts",
];

/** These start thousands of git processes, and a start costs more the more a worker has loaded. So they get their own. */
const CALLING_GIT = ["core", "workflow", "review"].map((name) => `packages/${name}/src`);

/** Files take turns in a worker, since loading every module again costs about a second a file. */
function sharingWorkers(name, folders) {
  const include = folders.map((folder) => `${folder}/**/*.test.ts`);
  return { extends: true, test: { name, include, exclude: ISOLATED, isolate: false } };
}

export default defineConfig({
  resolve: { alias: { "@jig/testing": join(ROOT, "test/support/index.ts") } },
  test: {
    projects: [
      sharingWorkers("git", CALLING_GIT),
      sharingWorkers(
        "main",
        FOLDERS.filter((folder) => !CALLING_GIT.includes(folder)),
      ),
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
    tags: [
      // An install takes minutes where npm's cache is cold.
      { name: "packaging", description: "Installs and builds a fresh clone.", timeout: 900_000 },
      { name: "runners", description: "Runs real test suites, many times over." },
    ],
    globalSetup: ["test/support/global-setup.ts"],
    setupFiles: ["test/support/setup.ts"],
    reporters: ["default", "./test/support/skip-reporter.ts"],
    // Tests wait on real programs. This only ends a hang; speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // One more than the cores, to use the time in which a test only waits.
    maxWorkers: availableParallelism() + 1,
  },
});
