import { list, toolName } from "./names.ts";
import { NPM_VALUED } from "./wrappers.ts";

/** A command that runs package.json scripts. */
export interface ScriptCall {
  /** Which of a package's scripts it runs, in order. */
  select: (available: string[]) => string[];
  /** The indexes of the words that are added to the script's text. */
  args: number[];
  folder?: string;
  runsHooks: boolean;
  /** It exits 0 where there is no such script. */
  isOptional?: boolean;
}

interface Manager {
  /** The scripts that need no `run`. Without this list, all do but the manager's own commands. */
  shorthands?: string;
  own?: string;
  folderFlags: string;
}

const OWN = "add audit create dlx exec info init install link list outdated pack publish remove update upgrade why";

const MANAGERS = new Map<string, Manager>([
  ["npm", { shorthands: "test start stop", folderFlags: "--prefix -C -w --workspace" }],
  ["pnpm", { own: `${OWN} deploy prune rebuild setup`, folderFlags: "--dir -C --prefix" }],
  ["yarn", { own: `${OWN} check node version workspace workspaces`, folderFlags: "--cwd" }],
  ["bun", { own: `${OWN} test build x`, folderFlags: "--cwd" }],
]);

/** With these, the scripts are those of other packages. */
const OTHER_PACKAGES = /^(-r|--recursive|-F|--filter|-ws|--workspaces|-w|--workspace-root|--script-shell)$/;

export function readScriptCall(argv: readonly string[]): ScriptCall | undefined {
  const program = toolName(argv[0] ?? "");
  const manager = MANAGERS.get(program);
  if (manager) return readManager(argv, manager, program === "npm");
  if (["npm-run-all", "run-s", "run-p"].includes(program)) return readRunAll(argv.slice(1));
  if (program !== "node" || argv[1] !== "--run") return undefined;
  return { select: only(argv[2]), args: [...argv.keys()].slice(4), runsHooks: false };
}

function readManager(argv: readonly string[], manager: Manager, takesLateFlags: boolean): ScriptCall | undefined {
  const call: Omit<ScriptCall, "select"> = { args: [], runsHooks: true };
  let name: string | undefined;
  let hasRun = false;
  let isPassedOn = false;
  for (let index = 1; index < argv.length; index++) {
    const word = argv[index] ?? "";
    const [flag = "", attached] = word.split(/=(.*)/s);
    if (word === "--" && !isPassedOn) isPassedOn = true;
    else if (name !== undefined && (isPassedOn || !takesLateFlags || !word.startsWith("-"))) call.args.push(index);
    else if (list(manager.folderFlags).includes(flag)) {
      // `-w api -w web` runs the scripts of several packages.
      if (call.folder !== undefined) return undefined;
      call.folder = attached ?? argv[++index];
    } else if (OTHER_PACKAGES.test(flag)) return undefined;
    else if (list(NPM_VALUED).includes(word) || (!hasRun && isValueBeforeCommand(argv, index))) index++;
    else if (word === "--if-present") call.isOptional = true;
    else if (word === "--ignore-scripts") call.runsHooks = false;
    else if (!hasRun && ["run", "run-script"].includes(word)) hasRun = true;
    else if (!word.startsWith("-")) name = !hasRun && ["t", "tst"].includes(word) ? "test" : word;
  }
  if (name === undefined) return undefined;
  const { shorthands, own = "" } = manager;
  const isScript = hasRun || (shorthands ? list(shorthands).includes(name) : !list(own).includes(name));
  return isScript ? { ...call, select: only(name) } : undefined;
}

/** In `npm --some-option x test`, whatever the option is. */
function isValueBeforeCommand(argv: readonly string[], index: number): boolean {
  const [flag = "", next = "-", ...rest] = argv.slice(index);
  const isCommand = (word = ""): boolean => /^(run|run-script|test|t)$/.test(word);
  const isOption = /^--(?!silent|quiet|if-present|ignore-scripts)[^=]+$/.test(flag) && !next.startsWith("-");
  return isOption && !isCommand(next) && isCommand(rest.find((word) => !word.startsWith("-")));
}

/** In series or side by side, npm-run-all fails if any script does. Its `*` stops at a colon, and `**` does not. */
function readRunAll(args: string[]): ScriptCall | undefined {
  const patterns = args.filter((word) => !word.startsWith("-"));
  if (args.some((word) => /^(-r|--race|--)$/.test(word) || !/^[\w:*.-]+$/.test(word))) return undefined;
  const matchers = patterns.map((pattern) => {
    const source = pattern.replaceAll(".", "\\.").replace(/\*+/g, (stars) => (stars.length > 1 ? ".*" : "[^:]*"));
    return new RegExp(`^${source}$`);
  });
  const select = (available: string[]): string[] => {
    const matches = matchers.map((matcher) => available.filter((name) => matcher.test(name)));
    return matches.some((names) => names.length === 0) ? [] : matches.flat();
  };
  return { select, args: [], runsHooks: true };
}

function only(name: string | undefined): ScriptCall["select"] {
  return (available) => available.filter((candidate) => candidate === name);
}
