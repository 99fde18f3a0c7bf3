import { MASK, maskSecrets as maskCredentials } from "@jig/core/secrets";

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

/** Masks what code-health's `secrets` probe finds, and the reviewer's own key. Every line keeps its number. */
export function maskSecrets(text: string): string {
  return maskCredentials(ownKeys().reduce((rest, key) => rest.replaceAll(key, MASK), text));
}

/** A very short key is a placeholder for a local server, and masking it would garble ordinary words. */
function ownKeys(): string[] {
  const { ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, CLAUDE_CODE_OAUTH_TOKEN } = process.env;
  return [ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, CLAUDE_CODE_OAUTH_TOKEN]
    .map((key) => key?.trim() ?? "")
    .filter((key) => key.length >= 8);
}
