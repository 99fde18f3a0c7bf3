import { delimiter, dirname, join, posix } from "node:path";
import { assetPath, findProgram, foldersOf, isExecutable, runProcess, withoutModelKeys } from "@jig/core/internal";
import { ownCommand } from "./command-words.ts";
import { briefOf, collectReports } from "./events.ts";
import type { Job, Plan, Runner } from "./runner.ts";

export const pytest: Runner = {
  name: "pytest",
  mention: /\bpy\.?test\b/,
  picksTests: true,
  async plan(job) {
    const python = await findEnvironment(job);
    const files = job.files?.map((file) => posix.relative(job.project.path, file)) ?? [];
    const start =
      python === undefined && findProgram("pytest", job.env) ? ["pytest"] : [python ?? "python3", "-m", "pytest"];
    return plan(job, python, ownCommand(job) ?? [...start, ...files], {
      PYTEST_PLUGINS: [job.env.PYTEST_PLUGINS, "jig_pytest"].filter(Boolean).join(","),
      PYTEST_ADDOPTS: `${job.env.PYTEST_ADDOPTS ?? ""} -o cache_dir=${JSON.stringify(join(job.folder, "cache"))}`,
    });
  },
};

export const unittest: Runner = {
  name: "unittest",
  mention: /-m unittest\b/,
  picksTests: true,
  async plan(job) {
    const python = await findEnvironment(job);
    const script = assetPath("test-check", "python", "jig_unittest.py");
    const own = ownCommand(job);
    const files = job.project.testFiles
      .filter((file) => job.tree.files.includes(file))
      .map((file) => posix.relative(job.project.path, file));
    return plan(
      job,
      python,
      own?.toSpliced(own.indexOf("unittest") - 1, 2, script) ?? [python ?? "python3", script, "--files", ...files],
      {},
    );
  },
};

function plan(job: Job, python: string | undefined, argv: string[], env: NodeJS.ProcessEnv): Plan {
  const { folder, tree } = job;
  // `python -m pytest` puts the project's folder on the path, and a plain `pytest` does not.
  const modules = [
    job.env.PYTHONPATH,
    assetPath("test-check", "python"),
    argv[0] === "pytest" && join(tree.top, job.project.path),
  ];
  return {
    argv,
    env: {
      ...env,
      JIG_TESTS: JSON.stringify(briefOf(job)),
      PATH: [python && dirname(python), job.env.PATH].filter(Boolean).join(delimiter),
      PYTHONPATH: modules.filter(Boolean).join(delimiter),
      ...(job.bytecode && { PYTHONPYCACHEPREFIX: job.bytecode, PYTHONDONTWRITEBYTECODE: undefined }),
      COVERAGE_FILE: join(folder, "coverage"),
      HYPOTHESIS_STORAGE_DIRECTORY: join(folder, "hypothesis"),
    },
    collect: () => collectReports(job),
  };
}

/** The interpreter of the project's own environment. It is started directly, since `uv run` would make or sync one. */
async function findEnvironment({ project, original, tree }: Job): Promise<string | undefined> {
  const folders = [".", ...foldersOf(`${project.path}/`)].reverse();
  const { UV_PROJECT_ENVIRONMENT: named = ".venv", VIRTUAL_ENV: active } = process.env;
  const places = folders.flatMap((folder) =>
    [named, "venv"].map((name) => (name.startsWith("/") ? name : join(original, folder, name))),
  );
  const found = [...places, ...(active ? [active] : [])]
    .map((place) => join(place, "bin", "python"))
    .find(isExecutable);
  if (found) return found;
  const isPoetry = folders.some(
    (folder) =>
      tree.files.includes(posix.join(folder, "poetry.lock")) ||
      /^\[tool\.poetry/m.test(tree.read(posix.join(folder, "pyproject.toml"))),
  );
  return isPoetry && findProgram("poetry") ? askPoetry(join(original, project.path)) : undefined;
}

/** Poetry keeps its environments outside the project, under a name made from the project's path. */
async function askPoetry(cwd: string): Promise<string | undefined> {
  const result = await runProcess("poetry", ["env", "info", "--executable"], {
    cwd,
    env: withoutModelKeys(),
    timeoutMs: 60_000,
  });
  const python = result.stdout.toString().trim();
  return isExecutable(python) ? python : undefined;
}
