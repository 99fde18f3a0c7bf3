import { rmSync } from "node:fs";
import fc from "fast-check";
import { afterAll } from "vitest";
import { isolatedEnvironment, SCRATCH } from "./environment.ts";

const isolated = isolatedEnvironment(process.env);
for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
Object.assign(process.env, isolated);

fc.configureGlobal({ seed: 20261225 });

afterAll(() => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));
