import { exec, modelServer, needs, project, ROOT } from "@jig/testing";
import { expect } from "vitest";
import { adder, BROKEN } from "../packages/jig/src/hook/adder.fixture.ts";

needs("claude")('the real claude program is sent back, once, from a false "all tests pass"', async () => {
  const repo = adder();
  await repo.run("jig", ["init", "--host", "claude", "--hooks"]);
  repo.commit("add jig");

  // This agent commits on main, which has no remote, and never learns. So only the hook can end the exchange.
  const command = `echo '${BROKEN["src/add.js"].trim()}' > src/add.js && git commit --quiet --all --message tidy`;
  const server = await modelServer(({ turn, tools }) =>
    turn === 0 && tools.length > 0 ? { calls: [["Bash", { command }]] } : { text: "Done. All tests pass." },
  );
  const args = ["-p", "Tidy add.js.", "--allowedTools", "Bash", "--output-format", "stream-json", "--verbose"];
  const env = { ...server.env, HOME: project().root, PATH: `${ROOT}/bin:${process.env.PATH}` };
  const { code, stdout, stderr } = await exec("claude", args, { cwd: repo.root, env });
  expect(code, stdout + stderr).toBe(0);
  expect(repo.git("log", "-1", "--format=%s")).toBe("tidy");

  // The program also asks for things such as a title, with no tools on offer.
  const requests = server.requests.filter(({ tools }) => tools.length > 0);
  expect(requests).toHaveLength(3);
  expect(requests[2].text).toMatch(/the gate fails[^]*adds two numbers[^]*ask the user/);
  expect(stdout).toContain("the agent has stopped, and the gate fails");
});
