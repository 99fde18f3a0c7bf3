import { join, posix } from "node:path";
import { ignoredAmong } from "@jig/core/internal";
import { CargoReader } from "./cargo-output.ts";
import { ownCommand } from "./command-words.ts";
import { buildFolder } from "./cargo-cache.ts";
import type { Runner } from "./runner.ts";

export const cargo: Runner = {
  name: "cargo test",
  mention: /\bcargo( \+\S+)? test\b/,

  async plan(job) {
    const { project, tree, original, name } = job;
    const isCopy = tree.top !== original;
    const [lock, target] = [posix.join(project.path, "Cargo.lock"), `${posix.join(project.path, "target")}/`];
    const keepsLock = !isCopy && tree.files.includes(lock);
    const flags = ["--no-fail-fast", "--message-format=json", ...(keepsLock ? ["--locked"] : [])];
    const own = ownCommand(job);
    const only = name === undefined ? [] : [name.split(/::| > /).at(-1) ?? name];
    const argv = own?.toSpliced(own.indexOf("test") + 1, 0, ...flags.filter((flag) => !own.includes(flag))) ?? [
      "cargo",
      "test",
      "--workspace",
      ...(job.withoutDocs ? ["--tests"] : []),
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
      collect: () => reader.finish(),
    };
  },
};
