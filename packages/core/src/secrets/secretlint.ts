// secretlint's recommended rules. Its own runner is asynchronous and obeys comments in the text, so we call the rules.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";

/** A stretch of text that has the form of a credential. */
export interface Match {
  /** Who issues it, or what it is: `github`, `private-key`. */
  kind: string;
  start: number;
  value: string;
}

interface Rule {
  meta: { id: string };
  create: (context: RuleContext, options: object) => { file: (source: Source) => void };
}

interface RuleContext {
  createTranslator: () => (id: string, data: Record<string, string>) => Record<string, string>;
  report: (found: { message: Record<string, string>; range: [number, number] }) => void;
}

interface Source {
  content: string;
  filePath: string;
}

/** The first finds no secret. private-keys.ts covers the other two, and also keys that are cut up, encrypted or made up. */
const LEFT_OUT = ["filter-comments", "privatekey", "gcp"];

const RULES = (rules as unknown as Rule[])
  .map((rule) => ({ rule, kind: rule.meta.id.replace("@secretlint/secretlint-rule-", "") }))
  .filter(({ kind }) => !LEFT_OUT.includes(kind));

export function secretlintMatches(content: string, filePath: string): Match[] {
  const matches: Match[] = [];
  for (const { rule, kind } of RULES) {
    const context: RuleContext = {
      createTranslator: () => (_id, data) => data,
      report({ message, range: [from, to] }) {
        // Some rules' ranges begin at the name before the value.
        const value = message.KEY ?? message.TOKEN ?? content.slice(from, to);
        matches.push({ kind, value, start: Math.max(from, content.indexOf(value, from)) });
      },
    };
    rule.create(context, {}).file({ content, filePath });
  }
  return matches;
}
