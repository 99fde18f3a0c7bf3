import { mkdirSync, rmSync } from "node:fs";
import fc from "fast-check";
import { afterAll } from "vitest";
import { isolatedEnvironment, SCRATCH } from "./environment.ts";
import { IS_FAST, sampleTests } from "./fast.ts";

// This runs before each test file. Files take turns in one process, and share the modules that they import.
mkdirSync(SCRATCH, { recursive: true });
const isolated = isolatedEnvironment();
for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
Object.assign(process.env, isolated);

fc.configureGlobal({ seed: 20261225 });
if (IS_FAST) sampleTests();

afterAll(() => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));
