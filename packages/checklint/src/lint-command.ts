import type { Finding } from "@jig/core";
import { parse, type SyntaxNode } from "unbash";
import type { LintOptions } from "./types.ts";

const error = (code: string, message: string, fix?: string): Finding => ({
  code,
  severity: "error",
  message,
  ...(fix && { fix }),
});
const succeeds = (node?: SyntaxNode): boolean =>
  node?.type === "Command" && /^(true|:|echo|printf)$/.test(node.name?.value ?? "");

export function lintCommand(command: string, { shell }: LintOptions): Finding[] {
  const script = parse(command);
  if (script.errors?.length) return [error("SYNTAX", `The line does not parse: ${script.errors[0]?.message}.`)];
  const last = script.commands.at(-1)?.command;
  if (last === undefined) return [error("EMPTY", "Nothing follows CHECK:.")];
  const isBare = script.commands.length === 1 && last.type === "Command" && last.redirects.length === 0;
  const findings = isBare || shell ? [] : [error("METACHAR", "The line is not one bare command.")];
  if (succeeds(last)) findings.push(error(isBare ? "TAUTOLOGY" : "FALLBACK_ARM", "The line always exits 0."));
  if (last.type === "AndOr" && last.operators.at(-1) === "||" && succeeds(last.commands.at(-1))) {
    findings.push(error("FALLBACK_ARM", "The last arm forces success.", command.slice(0, last.commands.at(-2)?.end)));
  }
  return findings;
}
