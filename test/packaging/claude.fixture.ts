import { example, exec, modelServer, project } from "@jig/testing";
import { expect } from "vitest";

/** npm puts this checkout's own commands on PATH, where they would answer in the plugin's place. */
const PATH = process.env.PATH.split(":")
  .filter((folder) => !folder.endsWith("node_modules/.bin"))
  .join(":");

/** The real `claude` program, with an empty home folder and the plugin installed from `source`. */
export async function claudeWithPlugin(source) {
  const home = project();
  const claude = async (args, script, cwd = home.root) => {
    const server = await modelServer(script ?? [{ text: "unexpected" }]);
    const result = await exec("claude", args, {
      cwd,
      env: { ...server.env, HOME: home.root, PATH, BASH_DEFAULT_TIMEOUT_MS: "600000" },
    });
    expect(result, result.stdout + result.stderr).toMatchObject({ code: 0 });
    // The program also asks for things such as a title, with no tools on offer.
    return { ...result, requests: server.requests.filter(({ tools }) => tools.length > 0) };
  };
  await claude(["plugin", "marketplace", "add", source]);
  await claude(["plugin", "install", "jig@jig"]);
  return claude;
}

/** Types `/jig:code-health` in the example. The stand-in runs the first command that the skill's text shows. */
export async function runCodeHealthSkill(claude) {
  const agent = ({ turn, text }) => {
    const command = /```sh\n(code-health .*)/.exec(text)?.[1];
    return turn === 0 && command ? { calls: [["Bash", { command }]] } : { text: "Reported." };
  };
  const { requests } = await claude(["-p", "/jig:code-health", "--allowedTools", "Bash"], agent, example().root);
  return requests.at(-1).results[0]?.text;
}
