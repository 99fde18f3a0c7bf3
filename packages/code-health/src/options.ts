import { Checkout, loadSettings, type Change, type LoadedSettings } from "@jig/core/internal";
import { resolveTarget } from "./projects/tree.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./tool.ts";

/** Each one beats its counterpart under `code_health` in `.jig/config.yaml`. */
export interface HealthOptions {
  /** Gate only on what is new since this ref. `false` sets the file's aside. */
  base?: string | false;
  all?: boolean;
  ecosystem?: string;
  advisory?: boolean;
  timeoutSeconds?: number;
  /** @internal The change that the caller has opened, in place of `base`. */
  change?: Change;
  /** @internal In place of the file's. */
  settings?: LoadedSettings;
}

export interface Request {
  root: string;
  settings: LoadedSettings;
  checkout: Checkout;
  /** Opens the change that a check is about, where it has a base. */
  openChange: () => Promise<Change | undefined>;
  all: boolean;
  ecosystem: string | undefined;
  advisory: boolean;
  /** The probes whose findings are errors. */
  failOn: readonly string[];
  /** It runs for `jig gate`, which shows no advice and judges jig's own files itself. */
  isGate?: boolean;
  timeoutMs: number;
}

export async function readRequest(target: string, options: HealthOptions): Promise<Request> {
  const root = resolveTarget(target);
  const settings = options.settings ?? (await loadSettings(root));
  const file = settings.settings.code_health ?? {};
  const checkout = options.change?.checkout ?? new Checkout(root);
  const base = options.base === false ? undefined : (options.base ?? file.base);
  return {
    root,
    settings,
    checkout,
    openChange: async () => options.change ?? (base === undefined ? undefined : checkout.change(base)),
    all: options.all ?? file.all ?? false,
    ecosystem: options.ecosystem ?? file.ecosystem,
    advisory: options.advisory ?? file.advisory ?? true,
    failOn: file.fail_on ?? [],
    timeoutMs: (options.timeoutSeconds ?? file.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
  };
}
