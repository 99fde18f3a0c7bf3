import { isFilter } from "./constants.ts";
import { byCommand, list, systemName } from "./names.ts";

interface Chores {
  commands: string[];
  reason: string;
  /** Arguments that make a check of it. */
  unless?: RegExp;
}

/** Commands that can fail, but whose success says nothing about the work. */
const CHORES: Chores[] = [
  {
    commands: list("rm rmdir rimraf mkdir touch cp mv ln chmod chown mktemp"),
    reason: "only changes files",
  },
  {
    commands: ["kill", "pkill", "killall", "deactivate", "docker stop", "docker rm", "docker compose down"],
    reason: "only cleans up",
    unless: /(^| )-0\b/,
  },
  {
    commands: ["git status", "git log", "git show", "git branch", "docker logs", "docker compose logs", "docker ps"],
    reason: "exits 0 whatever it shows",
  },
  {
    commands: ["git diff"],
    reason: "exits 0 whatever it shows, unless it has --exit-code",
    unless: /--(exit-code|quiet|check|no-index)\b/,
  },
  {
    commands: ["find"],
    reason: "exits 0 whether or not it finds anything",
    unless: /(^| )-exec(dir)? (?!rm|chmod|cp|mv)/,
  },
  { commands: list("du df tree ps"), reason: "exits 0 whatever it shows", unless: /(^| )-[pC]\b/ },
];

const choresOf = byCommand(CHORES, systemName);

const PROBES = new Set(list("grep egrep fgrep rg which type hash command pgrep"));

/** Why a command is a chore, if it is one. */
export function choreReason(argv: readonly string[]): string | undefined {
  const args = argv.slice(1).join(" ");
  // `jq . file.json` is the usual way to check that a file parses.
  if (isFilter(argv) && argv[0] !== "jq") return "only shows that a file can be read";
  if (/^(\S+ )?--(version|help)$/.test(args) && !isProbe(argv)) return "only shows that the program starts";
  const chore = choresOf(argv)[0]?.entry;
  return chore?.unless?.test(args) ? undefined : chore?.reason;
}

/** Commands that ask a question, to which no can be a fine answer. */
export function isProbe(argv: readonly string[]): boolean {
  return PROBES.has(systemName(argv[0] ?? ""));
}

/** Whether a command in the background looks like a server for the check that follows, which has no status to lose. */
export function isService(text: string): boolean {
  const names =
    /(^|[\s/.])(start|serve|server|runserver|dev|preview|uvicorn|gunicorn|Xvfb|(http|redis)-server)([\s.:]|$)/;
  return names.test(text) && !/test|check|lint/.test(text);
}
