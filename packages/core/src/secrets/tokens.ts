import { secretlintMatches, type Match } from "./secretlint.ts";

/** Kinds that secretlint's preset lacks, or knows in only one length. */
const MORE_TOKENS: Record<string, RegExp> = {
  anthropic: /\bsk-ant-[\w-]{20,}/g,
  aws: /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  github: /\b(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,})/g,
  gitlab: /\bglpat-[\w-]{20,}/g,
  google: /\bAIza[\w-]{35}/g,
  npm: /\bnpm_[A-Za-z0-9]{36}/g,
  openai: /\bsk-proj-[\w-]{20,}/g,
  pypi: /\bpypi-AgE[\w-]{50,}/g,
  slack: /\bxox[abprs]-[\w-]{20,}/g,
  stripe: /\b[rs]k_live_[A-Za-z0-9]{20,}/g,
};

const LOGIN = /^([^/]*\/\/([^:/]*):)([^@]*(?:@[^@/\s"'`]*)*)@([^/:?"'`\s]*)/;
/** Anything else between `:` and `@` is code that builds the address, or a variable. */
const LITERAL_PASSWORD = /^(?![$*]|%s$)[\w.~%!*+=$^&#@-]+$/;
const SAMPLE_HOST = /^[^.]*$|^(127\.|0\.0\.0\.0)|(^|\.)(example(\.\w+)?|test|invalid|localhost)$/i;

export interface Token extends Match {
  /** A login for a local or imaginary server. */
  isSample?: boolean;
}

/** The tokens and passwords in a text, in order. None overlaps another, or spans lines. */
export function tokensIn(text: string, file: string): Token[] {
  const more = Object.entries(MORE_TOKENS).flatMap(([kind, pattern]) =>
    [...text.matchAll(pattern)].map(({ 0: value, index: start }) => ({ kind, value, start })),
  );
  const all = [...secretlintMatches(text, file).flatMap(passwordOnly), ...more]
    .filter(({ value }) => !value.includes("\n"))
    .sort((a, b) => a.start - b.start || b.value.length - a.value.length);
  let end = 0;
  return all.filter(({ start, value }) => {
    if (start < end) return false;
    end = start + value.length;
    return true;
  });
}

/** A rule's match for an address runs on to the next space, and masking all of it would hide code. */
function passwordOnly(match: Match): Token[] {
  const [, lead, user, password = "", host = ""] = LOGIN.exec(match.value) ?? [];
  if (lead === undefined) return [match];
  if (!LITERAL_PASSWORD.test(password)) return [];
  const isSample = password === user || SAMPLE_HOST.test(host);
  return [{ kind: match.kind, start: match.start + lead.length, value: password, isSample }];
}
