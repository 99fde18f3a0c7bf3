/** How long `jig hook --verify` lets the gate run, unless `--timeout` says otherwise. */
export const VERIFY_SECONDS = 300;
