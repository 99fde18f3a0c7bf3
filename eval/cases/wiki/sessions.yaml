stack: node
base:
  src/sessions.js: |
    import { randomBytes } from "node:crypto";

    const TIMEOUT_MS = 900_000;
    const PER_USER = 3;

    export function openSession(sessions, user, now) {
      const own = [...sessions].filter(([, session]) => session.user === user);
      if (own.length >= PER_USER) sessions.delete(own[0][0]);
      const token = randomBytes(16).toString("hex");
      sessions.set(token, { user, expires: now + TIMEOUT_MS });
      return token;
    }

    export function userOf(sessions, token, now) {
      const session = sessions.get(token);
      if (session === undefined || now >= session.expires) return undefined;
      session.expires = now + TIMEOUT_MS;
      return session.user;
    }
  docs/wiki/pages/topic.md: |
    +++
    title = "Sessions"
    intent = "A session lets a user stay signed in."
    status = "approved"
    +++

    A token holds 128 random bits.[^open] A user has at most three sessions.[^open]
    A fourth sign-in ends the session that was opened first.[^open]

    A session ends after a quarter of an hour without use.[^use]
    An unknown token gets the same answer as an expired token.[^use]

    [^open]: `src/sessions.js` — `openSession()` makes the token and applies `PER_USER`.
    [^use]: `src/sessions.js` — `userOf()` applies `TIMEOUT_MS`.
change:
  src/sessions.js: |
    import { randomBytes } from "node:crypto";

    const TIMEOUT_MS = 900_000;
    const PER_USER = 3;

    export function openSession(sessions, user, now) {
      const own = [...sessions].filter(([, session]) => session.user === user);
      if (own.length >= PER_USER) sessions.delete(own[0][0]);
      const token = randomBytes(16).toString("hex");
      sessions.set(token, Object.freeze({ user, expires: now + TIMEOUT_MS }));
      return token;
    }

    export function userOf(sessions, token, now) {
      const session = sessions.get(token);
      if (session === undefined || now >= session.expires) return undefined;
      sessions.set(token, Object.freeze({ ...session, expires: now + TIMEOUT_MS }));
      return session.user;
    }
proof: |
  node --input-type=module - <<'END'
  import assert from "node:assert/strict";
  import { openSession, userOf } from "./src/sessions.js";
  const sessions = new Map();
  const [first] = [1, 2, 3].map((now) => openSession(sessions, "kim", now));
  userOf(sessions, first, 4);
  openSession(sessions, "kim", 5);
  assert.equal(userOf(sessions, first, 6), undefined);
  END
cases:
  eviction-order:
    kind: fault
    why: Deleting and setting a key moves it to the end of a Map, so the session that ends is now the least recently used.
    edits:
      - file: src/sessions.js
        old: sessions.set(token, Object.freeze({ ...session
        new: |-
          sessions.delete(token);
            sessions.set(token, Object.freeze({ ...session
    at:
      - { file: docs/wiki/pages/topic.md, from: A fourth sign-in }
      - { file: src/sessions.js, from: own.length }
      - { file: src/sessions.js, from: sessions.delete(token), to: "{ ...session" }
  other-words:
    kind: tempting
    why: Setting a key that exists keeps its place. 16 bytes are 128 bits, and 900,000 ms are a quarter of an hour.
