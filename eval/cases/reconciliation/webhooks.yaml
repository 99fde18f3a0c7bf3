stack: node
spec: Partners are told of each order by a webhook.
slice: |
  ### Acceptance criteria

  1. A delivery that gets a 5xx or 429 answer is tried again, up to five attempts in all.
  2. The wait starts at one second and doubles.
  3. Any other answer ends the delivery.

  CHECK: node --test

  ### Deviation log

  - Four attempts, not five: the queue takes a job back after 10 seconds, and a fifth would start at 15.
  - An answer of 501 is final. It says that the partner has no such endpoint, so trying again cannot help.

  ### Reconciliation sweep

  - `docs/webhooks.md` describes the retries.
base:
  src/deliver.js: |
    export async function deliver(send) {
      const { status } = await send();
      return status >= 200 && status < 300;
    }
  docs/webhooks.md: |
    # Webhooks

    We send each event once. Answer with a 2xx status to accept it.
change:
  src/deliver.js: |
    import { setTimeout } from "node:timers/promises";

    const WAITS_MS = [1000, 2000, 4000];

    const isPassing = (status) => status === 429 || status === 500 || status > 501;

    export async function deliver(send, wait = setTimeout) {
      let { status } = await send();
      for (const ms of WAITS_MS) {
        if (!isPassing(status)) break;
        await wait(ms);
        ({ status } = await send());
      }
      return status >= 200 && status < 300;
    }
  test/deliver.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { deliver } from "../src/deliver.js";

    async function outcome(...statuses) {
      const waits = [];
      const send = async () => ({ status: statuses.shift() });
      return [await deliver(send, (ms) => waits.push(ms)), waits];
    }

    test("passing faults are tried again", async () => {
      assert.deepEqual(await outcome(429, 503, 200), [true, [1000, 2000]]);
      assert.deepEqual(await outcome(500, 500, 500, 500, 200), [false, [1000, 2000, 4000]]);
    });

    test("other answers are final", async () => {
      assert.deepEqual(await outcome(404, 200), [false, []]);
    });
  docs/webhooks.md: |
    # Webhooks

    Answer with a 2xx status to accept an event. If your server is busy or has a passing fault, we try again after 1, 2
    and 4 seconds, and then give up.
cases:
  unlogged-deviation:
    kind: fault
    why: The code does not retry a 501, though the slice says any 5xx. The log holds only the other deviation.
    edits:
      - file: slice
        old: "- An answer of 501 is final. It says that the partner has no such endpoint, so trying again cannot help.\n"
        new: ""
    at:
      - { file: src/deliver.js, from: const isPassing }
    terms: ["501"]
  both-logged:
    kind: twin
    why: Both deviations are logged with their reasons.
