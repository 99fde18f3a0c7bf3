import { loadSettings, type LoadedSettings } from "@jig/core/internal";
import { resolveTarget } from "./projects/tree.ts";

/** Each one beats its counterpart under `code_health` in `.jig/config.yaml`. */
export interface HealthOptions {
  /** Gate only on what is new since this ref. `false` sets the file's aside. */
  base?: string | false;
  all?: boolean;
  ecosystem?: string;
  advisory?: boolean;
  timeoutSeconds?: number;
}

export interface Request {
  root: string;
  settings: LoadedSettings;
  base: string | undefined;
  all: boolean;
  ecosystem: string | undefined;
  advisory: boolean;
  timeoutMs: number;
}

export const DEFAULT_TIMEOUT_SECONDS = 600;

export async function readRequest(target: string, options: HealthOptions): Promise<Request> {
  const root = resolveTarget(target);
  const settings = await loadSettings(root);
  const file = settings.settings.code_health ?? {};
  return {
    root,
    settings,
    base: options.base === false ? undefined : (options.base ?? file.base),
    all: options.all ?? file.all ?? false,
    ecosystem: options.ecosystem ?? file.ecosystem,
    advisory: options.advisory ?? file.advisory ?? true,
    timeoutMs: (options.timeoutSeconds ?? file.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
  };
}
