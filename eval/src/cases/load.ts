import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { CannotGrade, installRoot, isDirectory, messageOf, oneLine, readText } from "@jig/core/internal";
import { parse } from "yaml";
import { prettifyError, ZodError } from "zod";
import { PASS_NAMES, type PassName } from "../passes.ts";
import { composeCase, type Case } from "./case.ts";
import { familySchema, stacksSchema, type Stack } from "./schema.ts";

/** Every case, in the order of the passes and then by file. */
export function loadCases(folder = join(installRoot(), "eval", "cases")): Case[] {
  const stacks = readYaml(join(folder, "stacks.yaml"), stacksSchema.parse);
  return PASS_NAMES.filter((pass) => isDirectory(join(folder, pass))).flatMap((pass) =>
    readdirSync(join(folder, pass))
      .filter((file) => file.endsWith(".yaml"))
      .sort()
      .flatMap((file) => loadFamily(pass, join(folder, pass, file), stacks)),
  );
}

function loadFamily(pass: PassName, path: string, stacks: Record<string, Stack>): Case[] {
  return readYaml(path, (document) => {
    const family = familySchema.parse(document);
    const stack = stacks[family.stack];
    if (stack === undefined) throw new Error(`stacks.yaml has no stack "${family.stack}"`);
    return Object.keys(family.cases).map((name) => composeCase(pass, basename(path, ".yaml"), name, family, stack));
  });
}

function readYaml<T>(path: string, interpret: (document: unknown) => T): T {
  try {
    return interpret(parse(readText(path)));
  } catch (error) {
    const cause = error instanceof ZodError ? prettifyError(error) : messageOf(error);
    throw new CannotGrade("BAD_CASE", `${path}: ${oneLine(cause)}`, "eval/README.md gives the format.");
  }
}
