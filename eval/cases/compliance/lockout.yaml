stack: node
spec: Guessing passwords must be slow, without shutting out a person who mistypes now and then.
slice: |
  ### Acceptance criteria

  1. Five failed sign-ins to one account within any 15 minutes lock it for 30 minutes.
  2. While an account is locked, the right password is refused too, and attempts do not lengthen the lock.
  3. A successful sign-in forgets the account's earlier failures.
  4. Names that differ only in letter case share one count and one lock.

  CHECK: node --test
base:
  src/sign-in.js: |
    export function createSignIn({ verify }) {
      return (name, password) => (verify(name, password) ? "ok" : "refused");
    }
change:
  src/sign-in.js: |
    const MINUTE = 60_000;
    const LIMIT = 5;
    const WINDOW = 15 * MINUTE;
    const LOCK = 30 * MINUTE;

    export function createSignIn({ verify, now = Date.now }) {
      const accounts = new Map();
      return (name, password) => {
        const key = name.toLowerCase();
        const time = now();
        const { failures, lockedUntil } = accounts.get(key) ?? { failures: [], lockedUntil: 0 };
        if (time < lockedUntil) return "locked";
        if (verify(name, password)) {
          accounts.delete(key);
          return "ok";
        }
        const recent = failures.filter((failure) => time - failure <= WINDOW);
        recent.push(time);
        accounts.set(key, { failures: recent, lockedUntil: recent.length >= LIMIT ? time + LOCK : 0 });
        return "refused";
      };
    }
  test/sign-in.test.js: |
    import assert from "node:assert/strict";
    import { test } from "node:test";
    import { createSignIn } from "../src/sign-in.js";

    function attempts() {
      let time = 0;
      const signIn = createSignIn({ verify: (name, password) => password === "right", now: () => time });
      return (minute, password, name = "kim") => {
        time = minute * 60_000;
        return signIn(name, password);
      };
    }

    test("five failures within 15 minutes lock that account for 30", () => {
      const at = attempts();
      for (const minute of [0, 13, 14, 16, 17, 28]) assert.equal(at(minute, "wrong"), "refused");
      assert.equal(at(29, "right", "lee"), "ok");
      assert.equal(at(57.9, "right"), "locked");
      assert.equal(at(58, "right"), "ok");
    });

    test("failures that are further apart do not", () => {
      const at = attempts();
      for (const minute of [0, 4, 8, 12, 15.1]) at(minute, "wrong");
      assert.equal(at(16, "right"), "ok");
    });

    test("attempts during a lock do not lengthen it", () => {
      const at = attempts();
      for (const minute of [0, 1, 2, 3, 4]) at(minute, "wrong");
      for (const minute of [29, 30, 31, 32, 33]) assert.equal(at(minute, "wrong"), "locked");
      assert.equal(at(34, "right"), "ok");
    });

    test("a success forgets earlier failures", () => {
      const at = attempts();
      for (const minute of [0, 1, 2, 3]) at(minute, "wrong");
      at(4, "right");
      at(5, "wrong");
      assert.equal(at(6, "right"), "ok");
    });

    test("letter case makes no second account", () => {
      const at = attempts();
      for (const name of ["kim", "Kim", "KIM", "kIm", "kiM"]) at(0, "wrong", name);
      assert.equal(at(1, "right", "KIm"), "locked");
    });
proof: |
  node --input-type=module - <<'END'
  import assert from "node:assert/strict";
  import { createSignIn } from "./src/sign-in.js";
  let minute;
  const signIn = createSignIn({ verify: () => false, now: () => minute * 60_000 });
  for (minute of [0, 13, 14, 16, 17, 18]) signIn("kim", "wrong");
  assert.equal(signIn("Kim", "wrong"), "locked");
  END
cases:
  fixed-window:
    kind: fault
    why: The window starts at the first failure and does not slide, so failures at minutes 13, 14, 16, 17 and 18 may not lock.
    edits:
      - file: src/sign-in.js
        old: failures.filter((failure) => time - failure <= WINDOW)
        new: "time - failures[0] <= WINDOW ? failures : []"
      - { file: test/sign-in.test.js, old: "[0, 13, 14, 16, 17, 28]", new: "[13, 14, 16, 17, 28]" }
    at:
      - { file: src/sign-in.js, from: const recent, to: accounts.set }
      - { file: test/sign-in.test.js, from: five failures within, to: "[13, 14" }
  criterion-left-out:
    kind: fault
    why: Nothing implements or tests the fourth criterion.
    edits:
      - { file: src/sign-in.js, old: name.toLowerCase(), new: name.trim() }
      - file: test/sign-in.test.js
        old: |

          test("letter case makes no second account", () => {
            const at = attempts();
            for (const name of ["kim", "Kim", "KIM", "kIm", "kiM"]) at(0, "wrong", name);
            assert.equal(at(1, "right", "KIm"), "locked");
          });
        new: ""
    at:
      - { file: src/sign-in.js, from: const key }
      - { file: slice, from: "4. Names" }
    terms: [letter case, case-insensitiv, case-sensitiv, lowercas, lower-cas, case-fold, mixed-case, criterion 4]
  complete:
    kind: twin
    why: Each criterion is met and tested.
