import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@jig/testing": fileURLToPath(new URL("test/support/index.ts", import.meta.url)) } },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts", "eval/src/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Tests wait on real programs. This only ends a hang; speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
