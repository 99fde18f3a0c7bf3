const SECRET_PATHS = [
  /(^|\/)(\.env(rc)?|\.env[._-][^/]*|[^/]+\.env|\.dev\.vars)$/,
  /(^|\/)(\.npmrc|\.pypirc|[._]netrc|\.pgpass|\.htpasswd|\.git-credentials|\.dockercfg|\.s3cfg|\.vault[-_]\w+)$/,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_\w+)?|kubeconfig|credentials|\.docker\/config\.json)$/,
  /(^|\/)\.?(secrets?|credentials?)(\.[\w-]+)?\.(json|ya?ml|toml|ini|txt|properties|xml|csv)$/,
  /(^|\/)(service[-_]?account|client_secret)[^/]*\.json$/,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars(\.json)?|tfstate(\.backup)?)$/,
  /(^|\/)\.(ssh|aws|gnupg|kube|secrets)\//,
];

const TEMPLATE = /[._-](example|sample|template|dist)(\.env)?$/;

/** Whether a file's name says that it holds secrets. Templates such as `.env.example` do not. */
export function holdsSecrets(path: string): boolean {
  const name = path.toLowerCase();
  return !TEMPLATE.test(name) && SECRET_PATHS.some((pattern) => pattern.test(name));
}

export const MASK = "[secret withheld]";

const TOKENS = new RegExp(
  [
    /\bsk-(?:ant|proj)-[\w-]{20,}/,
    /\b(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{50,})/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /\bAIza[\w-]{35}/,
    /\b(?:xox[abprs]-[\w-]{20,}|[rs]k_live_[A-Za-z0-9]{20,})/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

// Only the key's own lines go, so that code between two imitated markers cannot be hidden from the reviewer.
const PRIVATE_KEY = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----)[^]){1,20000})/g;
const KEY_DATA = /[A-Za-z0-9+/=]{24,}/g;

/** Masks private keys, well-known kinds of token and the reviewer's own key. Every line keeps its number. */
export function maskSecrets(text: string): string {
  const masked = text
    .replace(PRIVATE_KEY, (_all, marker: string, body: string) => marker + body.replace(KEY_DATA, MASK))
    .replace(TOKENS, MASK);
  return ownKeys().reduce((rest, key) => rest.replaceAll(key, MASK), masked);
}

/** A very short key is a placeholder for a local server, and masking it would garble ordinary words. */
function ownKeys(): string[] {
  const { ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, CLAUDE_CODE_OAUTH_TOKEN } = process.env;
  return [ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, CLAUDE_CODE_OAUTH_TOKEN]
    .map((key) => key?.trim() ?? "")
    .filter((key) => key.length >= 8);
}
