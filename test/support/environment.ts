import { mkdtempSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/\/$/, "");

/** Holds everything that one test file makes. setup.ts empties it for the next. */
export const SCRATCH = mkdtempSync(join(inject("folder"), "worker-"));

// Taken before the first test file replaces them.
const home = homedir();
const env = { ...process.env };

/**
 * The environment of every test and of all that it starts: an empty home folder, no model key or login, no sign of CI,
 * no git settings but an author. Package managers keep their caches, or each test would download its tools again.
 */
export function isolatedEnvironment() {
  const inherited = Object.entries(env).filter(
    ([name]) =>
      !/^(ANTHROPIC|CLAUDE|CI$|CI_|GITHUB_|GITLAB_|NX_|NODE_EXTRA_CA_CERTS|XDG_|npm_|VIRTUAL_ENV|FORCE_COLOR|GIT_(?!SSL)|JIG_(?!TOOLS|REQUIRE_TOOLS|DEBUG))/.test(
        name,
      ),
  );
  return {
    CARGO_HOME: join(home, ".cargo"),
    RUSTUP_HOME: join(home, ".rustup"),
    GOPATH: join(home, "go"),
    GOCACHE: join(home, ".cache/go-build"),
    UV_CACHE_DIR: join(home, ".cache/uv"),
    PIP_CACHE_DIR: join(home, ".cache/pip"),
    ...Object.fromEntries(inherited),
    npm_config_cache: env.npm_config_cache ?? join(home, ".npm"),
    ...(env.npm_config_registry && { npm_config_registry: env.npm_config_registry }),
    ...(inject("certificates") && { npm_config_cafile: inject("certificates") }),
    HOME: mkdtempSync(join(SCRATCH, "home-")),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  };
}
