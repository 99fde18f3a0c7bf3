import type { Folder, Installation, Installer } from "../installer.ts";

interface Manager {
  name: string;
  lockFiles: string[];
  install: (isLocked: boolean, folder: Folder) => Installation;
}

const frozen = (isLocked: boolean, flag = "--frozen-lockfile"): string => (isLocked ? ` ${flag}` : "");

const NPM: Manager = {
  name: "npm",
  lockFiles: ["package-lock.json", "npm-shrinkwrap.json"],
  install: (isLocked) => ({ commands: [isLocked ? "npm ci" : "npm install --no-package-lock"] }),
};

const MANAGERS: readonly Manager[] = [
  NPM,
  {
    name: "pnpm",
    lockFiles: ["pnpm-lock.yaml"],
    install: (isLocked) => ({ commands: ["corepack enable", `pnpm install${frozen(isLocked)}`] }),
  },
  {
    name: "bun",
    lockFiles: ["bun.lock", "bun.lockb"],
    install: (isLocked) => ({
      actions: [{ uses: "oven-sh/setup-bun@v2" }],
      commands: [`bun install${frozen(isLocked)}`],
    }),
  },
  {
    name: "yarn",
    lockFiles: ["yarn.lock"],
    install: (isLocked, { has }) => ({
      commands: ["corepack enable", `yarn install${frozen(isLocked, has(".yarnrc.yml") ? "--immutable" : undefined)}`],
    }),
  },
];

export const node: Installer = {
  language: "Node",
  manifest: /^package(-lock)?\.json$/,
  lockFiles: MANAGERS.flatMap((manager) => manager.lockFiles),

  install(folder) {
    const declared = /"packageManager"\s*:\s*"(\w+)@/.exec(folder.read("package.json"))?.[1];
    const isLocked = (manager: Manager): boolean => manager.lockFiles.some(folder.has);
    const manager = MANAGERS.find(({ name }) => name === declared) ?? MANAGERS.find(isLocked) ?? NPM;
    return manager.install(isLocked(manager), folder);
  },
};
