// `claude --restricted` reads no settings file, and the user's own may be where their login and gateway are set.
import { homedir } from "node:os";
import { join } from "node:path";
import { CannotGrade, isFile, isMapping, messageOf, readText } from "@jig/core/internal";

const LOGIN_KEYS = ["apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"];
const LOGIN_VARIABLES =
  /^(ANTHROPIC_|AWS_|VERTEX_|CLOUD_ML_|GOOGLE_|CLAUDE_CODE_(USE_|SKIP_\w+_AUTH|API_KEY_HELPER|CLIENT_|OAUTH_TOKEN)|(HTTPS?|NO)_PROXY$|NODE_EXTRA_CA_CERTS$)/i;

/** The part of the user's settings that says how to reach a model. A project's settings have no say. */
export function loginSettings(): object {
  const path = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
  const settings = isFile(path) ? parse(path) : {};
  const pick = (from: unknown, isWanted: (key: string) => boolean): object =>
    Object.fromEntries(Object.entries(isMapping(from) ? from : {}).filter(([key]) => isWanted(key)));
  return {
    ...pick(settings, (key) => LOGIN_KEYS.includes(key)),
    env: pick(isMapping(settings) ? settings.env : {}, (name) => LOGIN_VARIABLES.test(name)),
  };
}

function parse(path: string): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw new CannotGrade(
      "REVIEWER_FAILED",
      `${path} is not valid JSON (${messageOf(error).split(",")[0]})`,
      "Fix it.",
    );
  }
}
