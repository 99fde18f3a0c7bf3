// Sums up all that the tools' verdict on a change rests on.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, foldersOf, installRoot, isInstalled, pathsOf, sha256, type Change } from "@jig/core/internal";

export const WAIVERS_FOLDER = ".jig/waivers";

const PROGRAMS =
  "node npm pnpm yarn bun eslint biome oxlint jscpd python3 pytest ruff pyright uv poetry go golangci-lint cargo";
/** Git may ignore them. */
const OWN_FILES = [".jig/config.yaml", ".jig/test-command", ".jig/lint-command"];

/** `content` is of the change alone, and is the same on any machine. `all` adds the settings, tools and dependencies. */
export async function keyOfWork(
  change: Change,
  isLeftOut: (path: string) => boolean = () => false,
): Promise<{ content: string; all: string }> {
  const { checkout, base } = change.fromTop();
  const changed = (await change.fromTop().files()).flatMap(pathsOf).sort();
  const paths = changed.filter(
    (path) =>
      !`/${path}`.includes(`/${WAIVERS_FOLDER}/`) && !isInstalled(path) && !isLeftOut(join(checkout.root, path)),
  );
  const files = await Promise.all(
    paths.map(async (path) => [
      path,
      await checkout.hashOf(path),
      attempt(() => statSync(join(checkout.root, path)).mode & 0o100),
    ]),
  );
  const content = sha256(JSON.stringify([base.commit, files]));
  const folders = [
    ...new Set([
      checkout.root,
      change.checkout.root,
      ...paths.flatMap(foldersOf).map((one) => join(checkout.root, one)),
    ]),
  ];
  const ownFiles = folders.flatMap((folder) =>
    OWN_FILES.map((name) => attempt(() => readFileSync(join(folder, name), "utf8")) ?? ""),
  );
  const named = ownFiles.flatMap((text) => text.match(/^[\w.-]+(?= |$)/gm) ?? []);
  const programs = [...PROGRAMS.split(" "), ...named].flatMap((name) => findProgram(name) ?? []);
  const environments = [
    ...folders.flatMap((folder) => [join(folder, ".venv"), join(folder, "venv")]),
    ...programs.filter((path) => /\/(python3|pytest)$/.test(path)).map((path) => dirname(dirname(path))),
    process.env.VIRTUAL_ENV ?? [],
  ].flat();
  const surroundings = [
    [process.version, stampOf(join(installRoot(), "dist", "jig")), base.tip, ownFiles],
    programs.map(stampOf),
    folders.map((folder) => nodePackagesIn(join(folder, "node_modules"))),
    environments.map(pythonPackagesIn),
  ];
  return { content, all: sha256(JSON.stringify([content, surroundings])) };
}

/** Tools keep their caches among the packages, under names that begin with a dot. */
function nodePackagesIn(folder: string): unknown[] {
  const names = namesIn(folder).filter((name) => !name.startsWith("."));
  return [
    stampOf(join(folder, ".package-lock.json")),
    namesIn(join(folder, ".bin")),
    names.map((name) =>
      name.startsWith("@") ? nodePackagesIn(join(folder, name)) : [name, stampOf(join(folder, name, "package.json"))],
    ),
  ];
}

/** The names of their records hold their versions. */
function pythonPackagesIn(environment: string): string[] {
  const versions = namesIn(join(environment, "lib")).filter((name) => name.startsWith("python"));
  return versions
    .flatMap((version) => namesIn(join(environment, "lib", version, "site-packages")))
    .filter((name) => name !== "__pycache__");
}

function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder)) ?? [];
}

function stampOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats && `${stats.isDirectory() ? realpathSync(path) : stats.size} ${stats.mtimeMs}`;
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
