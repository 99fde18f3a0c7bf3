// Made-up credentials, put together at run time so that no scanner finds one in this repository.
const filler = (length: number, alphabet = "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7"): string =>
  alphabet.repeat(Math.ceil(length / alphabet.length)).slice(0, length);

const KEY_LINE = `MIIE${filler(60)}`;

/** By the kind that the probe reports: a line of source, and the part of it that must never be shown. */
export const MADE_UP_SECRETS: { kind: string; text: string; value: string }[] = [
  ...[
    ["github", `ghp_${filler(36)}`],
    ["github", `github_pat_${filler(82)}`],
    ["aws", `AKIA${filler(16, "Q7R2T5W3Z6")}`],
    ["aws", filler(40), "aws_secret_access_key"],
    ["slack", `xoxb-${filler(12, "2748193")}-${filler(13, "9182736")}-${filler(24)}`],
    ["anthropic", `sk-ant-api03-${filler(93)}AA`],
    ["anthropic", `sk-ant-api03-${filler(60)}`],
    ["stripe", `sk_live_${filler(24)}`],
    ["linear", `lin_api_${filler(40)}`],
  ].map(([kind = "", value = "", name = "token"]) => ({ kind, text: `${name} = "${value}"`, value })),
  {
    kind: "database-connection-string",
    text: `url = "postgres://app:${filler(14)}@db.acme.io/shop"`,
    value: filler(14),
  },
  {
    kind: "private-key",
    text: `key = """-----BEGIN ${"RSA PRIVATE"} KEY-----\n${KEY_LINE}\n${KEY_LINE}\n-----END RSA PRIVATE KEY-----"""`,
    value: KEY_LINE,
  },
];

export const MADE_UP_TOKEN = `ghp_${filler(36)}`;
