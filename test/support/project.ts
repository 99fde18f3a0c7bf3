import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { ROOT, SCRATCH } from "./environment.ts";
import { beforeCostlyWork } from "./fast.ts";
import { exec, run, type Options } from "./run.ts";

type Files = Record<string, string | Uint8Array>;

/** A temporary folder with these files. Its path has a space and an accent, so that every test covers both. */
export function project(files: Files = {}) {
  const root = fs.mkdtempSync(join(SCRATCH, "my café "));
  const self = {
    root,
    path: (file: string) => join(root, file),
    read: (file: string) => fs.readFileSync(join(root, file), "utf8"),
    exists: (file: string) => fs.existsSync(join(root, file)),
    remove: (file: string) => fs.rmSync(join(root, file), { recursive: true }),
    /** A file that starts with `#!` becomes executable. */
    write(more: Files) {
      for (const [file, content] of Object.entries(more)) {
        fs.mkdirSync(dirname(join(root, file)), { recursive: true });
        fs.writeFileSync(join(root, file), content);
        if (typeof content === "string" && content.startsWith("#!")) fs.chmodSync(join(root, file), 0o755);
      }
      return self;
    },
    link(file: string, target: string) {
      fs.mkdirSync(dirname(join(root, file)), { recursive: true });
      fs.symlinkSync(target, join(root, file));
      return self;
    },
    git(...args: string[]) {
      beforeCostlyWork();
      return execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim();
    },
    /** Commits everything and returns the commit. */
    commit(message = "change") {
      self.git("add", "--all");
      // These save two processes: git's upkeep, and a rev-parse for the full id.
      const settings = ["-c", "maintenance.auto=false", "-c", "core.abbrev=no"];
      const summary = self.git(...settings, "commit", "--allow-empty", "--message", message);
      return /([\da-f]{40,})\]/.exec(summary)[1];
    },
    run: (command: string, args: string[] = [], options: Options = {}) => run(command, args, { cwd: root, ...options }),
    /** Runs a line in bash, with our commands on PATH. */
    shell: (line: string, options: Options = {}) =>
      exec("bash", ["-c", line], {
        cwd: root,
        ...options,
        env: { PATH: `${ROOT}/bin:${process.env.PATH}`, ...options.env },
      }),
    /** A hash of every file, those in .git too, to show that a command changed nothing. */
    snapshot: () => snapshot(root, root),
  };
  return self.write(files);
}

/** A project that is a git repository, with these files committed on main. */
export function repository(files: Files = {}) {
  const made = project(files);
  made.git("init", "--quiet", "--initial-branch=main");
  made.commit("start");
  return made;
}

function snapshot(root: string, folder: string, hashes: Record<string, string> = {}) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const content = entry.isFile() ? fs.readFileSync(path) : entry.isSymbolicLink() ? fs.readlinkSync(path) : "";
    hashes[relative(root, path)] = createHash("sha1").update(content).digest("hex");
    if (entry.isDirectory()) snapshot(root, path, hashes);
  }
  return hashes;
}
