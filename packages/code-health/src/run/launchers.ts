import { join } from "node:path";
import { findProgram, isExecutable } from "@jig/core/internal";
import { dependenciesOf } from "../projects/peek.ts";
import { foldersUpward, pathsUpward } from "../projects/upward.ts";
import { nodePin, pythonPin, type Pin } from "./pins.ts";

export type Via = "project" | "path" | "uvx" | "pipx" | "npx" | "shell";

export interface Launch {
  /** As `detect` prints it: `ruff`, `uvx ruff`. */
  label: string;
  via: Via;
  program: string;
  /** What comes before the tool's own arguments. */
  args: string[];
}

/** One way to reach a tool from a folder. It looks at the disk only, and starts nothing. */
export type Launcher = (name: string, root: string) => Launch | undefined;

export interface Tool {
  name: string;
  launchers: Launcher[];
  /** A sentence that says how to get it. */
  install: string;
  pinOf?: (root: string) => Pin | undefined;
}

export const NODE_BINS = ["node_modules/.bin"];
export const PYTHON_BINS = [".venv/bin", "venv/bin"];

export function findLaunch({ name, launchers }: Tool, root: string): Launch | undefined {
  for (const launcher of launchers) {
    const launch = launcher(name, root);
    if (launch) return launch;
  }
  return undefined;
}

/** These fetch the tool on first use, into their own cache. */
export function downloads({ via }: Launch): boolean {
  return via === "uvx" || via === "pipx" || via === "npx";
}

export function inProject(bins: readonly string[]): Launcher {
  return (name, root) => {
    const program = pathsUpward(root, bins)
      .map((folder) => join(folder, name))
      .find(isExecutable);
    return program === undefined ? undefined : { label: name, via: "project", program, args: [] };
  };
}

export const onPath: Launcher = (name) => throughPath(name, name, "path", []);

export const uvx: Launcher = (name, root) => {
  const version = pythonPin(name, root)?.version;
  return throughPath("uvx", `uvx ${name}`, "uvx", [version ? `${name}@${version}` : name]);
};

export const pipx: Launcher = (name, root) => {
  const version = pythonPin(name, root)?.version;
  return throughPath("pipx", `pipx run ${name}`, "pipx", ["run", version ? `${name}==${version}` : name]);
};

/** It fetches the version that the project asks for, since settings seldom survive a major release. */
export function npx(packageName: string): Launcher {
  return (_name, root) => {
    const pin = nodePin(packageName, root);
    const range =
      pin?.file === "package-lock.json"
        ? pin.version
        : foldersUpward(root)
            .map((folder) => dependenciesOf(folder)[packageName])
            .find(Boolean);
    const wanted =
      typeof range === "string" && /^[\^~]?\d[\w.-]*$/.test(range) ? `${packageName}@${range}` : packageName;
    return throughPath("npx", `npx ${packageName}`, "npx", ["--yes", wanted]);
  };
}

/** A tool such as `go vet`, which is a subcommand of a program on PATH. Some need a `helper` there too. */
export function subcommand(helper?: string): Launcher {
  return (name) => {
    const [program = name, ...args] = name.split(" ");
    return helper === undefined || findProgram(helper) ? throughPath(program, name, "path", args) : undefined;
  };
}

export function throughPath(name: string, label: string, via: Via, args: string[]): Launch | undefined {
  const program = findProgram(name);
  return program === undefined ? undefined : { label, via, program, args };
}

export function pythonTool(name: string): Tool {
  return {
    name,
    launchers: [inProject(PYTHON_BINS), onPath, uvx, pipx],
    install: `Install ${name} (\`pip install ${name}\`), or uv or pipx to fetch it.`,
    pinOf: (root) => pythonPin(name, root),
  };
}

export function nodeTool(name: string, packageName = name): Tool {
  return {
    name,
    launchers: [inProject(NODE_BINS), onPath, npx(packageName)],
    install: `Install ${name} (\`npm install --save-dev ${packageName}\`), or npx to fetch it.`,
    pinOf: (root) => nodePin(packageName, root),
  };
}
