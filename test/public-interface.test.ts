import { join } from "node:path";
import { exec, project, ROOT } from "@jig/testing";
import ts from "typescript";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import promised from "./public-names.json" with { type: "json" };

const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => `jig${path.slice(1)}`);

/** A user's project, with jig installed by path. */
const consumer = (files) =>
  project({ "package.json": '{ "type": "module" }', ...files }).link("node_modules/jig", ROOT);

function languageService(file) {
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getScriptFileNames: () => [file],
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
    getCompilationSettings: () => ({ module: ts.ModuleKind.NodeNext, noLib: true, types: [] }),
    getDefaultLibFileName: () => join(ROOT, "lib.d.ts"),
  });
}

// A name in public-names.json is a promise: add one on purpose, and never take one out.
test("each entry exports the promised names, and no other", async () => {
  const user = consumer({ "use.ts": ENTRIES.map((entry) => `import {} from "${entry}";`).join("\n") });
  const program = languageService(user.path("use.ts")).getProgram();
  const checker = program.getTypeChecker();
  const { statements } = program.getSourceFile(user.path("use.ts"));
  const exported = statements.map(({ moduleSpecifier }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(moduleSpecifier)),
  );
  const namesOf = (symbols) => symbols.map(({ name }) => name).sort();
  expect(Object.fromEntries(ENTRIES.map((entry, index) => [entry, namesOf(exported[index])]))).toEqual(promised);

  const isValue = (symbol) =>
    (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value;
  const script = `const modules = await Promise.all(${JSON.stringify(ENTRIES)}.map((entry) => import(entry)));
    console.log(JSON.stringify(modules.map((module) => Object.keys(module).sort())));`;
  const { json } = await exec("node", ["--input-type=module", "-e", script], { cwd: user.root });
  expect(json).toEqual(exported.map((symbols) => namesOf(symbols.filter(isValue))));
});

test("an editor marks the names that were never meant for users, and no others", () => {
  const source = `import { createReport, plural } from "jig/core";
    import { hashesOf, verify } from "jig/workflow";
    export const used = [createReport, plural, hashesOf, verify];`;
  const file = consumer({ "use.ts": source }).path("use.ts");
  const marked = languageService(file)
    .getSuggestionDiagnostics(file)
    .filter(({ reportsDeprecated }) => reportsDeprecated)
    .map(({ start, length }) => source.slice(start, start + length));
  expect([...new Set(marked)]).toEqual(["plural", "hashesOf"]);
});

test("an error from any entry is an instance of CannotGrade", async () => {
  const user = consumer({
    "use.js": `import { CannotGrade, parseSettings } from "jig/core";
      const calls = [
        () => parseSettings("nonsense: 1"),
        async () => (await import("jig")).checkProject("nowhere"),
        async () => (await import("jig/checklint")).scanFolder("nowhere"),
        async () => (await import("jig/code-health")).detectLinters("nowhere"),
        async () => (await import("jig/wiki-check")).checkWiki({ root: "." }),
        async () => (await import("jig/workflow")).verify("nowhere"),
        async () => (await import("jig/review")).review({ pass: "nonsense" }),
      ];
      const errors = await Promise.all(calls.map((call) => call().catch((error) => error)));
      class Mine extends CannotGrade {}
      console.log(JSON.stringify({
        thrown: errors.map((error) => error instanceof CannotGrade),
        others: [new Error("plain") instanceof CannotGrade, errors[0] instanceof Mine, new Mine() instanceof Mine],
      }));`,
  });
  const { json, stderr } = await exec("node", ["use.js"], { cwd: user.root });
  expect(json, stderr).toEqual({ thrown: Array(7).fill(true), others: [false, false, true] });
});
