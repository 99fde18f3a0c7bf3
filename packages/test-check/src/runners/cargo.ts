import { join, posix } from "node:path";
import { ignoredAmong } from "@jig/core/internal";
import { CargoReader } from "./cargo-output.ts";
import { ownCommand } from "./command-words.ts";
import { buildFolder } from "./cargo-cache.ts";
import type { Job, Runner } from "./runner.ts";

export const cargo: Runner = {
  name: "cargo test",
  mention: /\bcargo( \+\S+)? test\b/,

  picksTests: true,

  async plan(job) {
    const { project, tree, original, name } = job;
    const isCopy = tree.top !== original;
    const [lock, target] = [posix.join(project.path, "Cargo.lock"), `${posix.join(project.path, "target")}/`];
    const keepsLock = !isCopy && tree.files.includes(lock);
    const flags = [
      ...(job.stopsEarly ? [] : ["--no-fail-fast"]),
      "--message-format=json",
      ...(keepsLock ? ["--locked"] : []),
    ];
    const own = ownCommand(job);
    const only = name === undefined ? [] : [name.split(/::| > /).at(-1) ?? name];
    const argv = own?.toSpliced(own.indexOf("test") + 1, 0, ...flags.filter((flag) => !own.includes(flag))) ?? [
      "cargo",
      "test",
      "--workspace",
      ...targetsOf(job),
      ...flags,
      ...only,
    ];
    const mayBuildInTree =
      !isCopy && (job.env.CARGO_TARGET_DIR !== undefined || (await ignoredAmong(original, [target])).size > 0);
    const reader = new CargoReader(job);
    return {
      // Cargo names each test program on stderr, and the program prints its results on stdout. Only one stream keeps their order.
      argv: ["sh", "-c", 'exec "$@" 2>&1', "sh", ...argv],
      env: {
        ...(!mayBuildInTree && { CARGO_TARGET_DIR: buildFolder(join(original, project.path), isCopy) }),
        CARGO_TERM_COLOR: "never",
        CARGO_TERM_QUIET: "false",
        CARGO_TERM_VERBOSE: "false",
        RUST_BACKTRACE: "0",
        RUST_TEST_NOCAPTURE: undefined,
        INSTA_UPDATE: "no",
        UPDATE_EXPECT: undefined,
      },
      onLine: (line) => reader.add(line),
      hasBegun: () => reader.hasBegun,
      collect: () => reader.finish(),
    };
  },
};

/** Each test program is linked by itself, so only those that hold a wanted test are built. */
function targetsOf({ tests, withoutDocs, tree }: Job): string[] {
  if (tests === undefined) return withoutDocs ? ["--tests"] : [];
  const targets = tests.map(({ file, titles }) => {
    if (titles[0] === "doc") return "--doc";
    const [, crate = "", place, name] = /^(.*?)(src|tests)\/(?:([^/]+)\.rs$)?/.exec(file) ?? [];
    const has = (path: string): boolean => tree.files.includes(crate + path);
    if (place === "src")
      return has("src/lib.rs") && !has("src/main.rs") && !file.includes("/bin/") ? "--lib" : "--tests";
    return name && !tree.read(`${crate}Cargo.toml`).includes("[[test]]") ? `--test=${name}` : "--tests";
  });
  const unique = [...new Set(targets)];
  // Cargo takes `--doc` only by itself.
  return unique.includes("--doc") && unique.length > 1 ? [] : unique;
}
