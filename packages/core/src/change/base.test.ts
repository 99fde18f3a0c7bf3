import { project, repository } from "@jig/testing";
import { afterEach, expect, test, vi } from "vitest";
import { Checkout } from "./checkout.ts";

afterEach(() => vi.unstubAllEnvs());

const baseOf = async ({ root }, ref) => (await new Checkout(root).change(ref))?.base;

function cloneOf(origin, ...flags) {
  const clone = project();
  clone.git("clone", "--quiet", ...flags, `file://${origin.root}`, ".");
  return clone;
}

function inCi(env, payload) {
  if (payload) vi.stubEnv("GITHUB_EVENT_PATH", project({ "event.json": JSON.stringify(payload) }).path("event.json"));
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

/** main has two commits, and `topic`, which is checked out, two more. */
function history() {
  const repo = repository();
  const [first, second] = [repo.git("rev-parse", "HEAD"), repo.commit("second")];
  repo.git("switch", "--quiet", "--create", "topic");
  return { repo, first, second, work: repo.commit("work"), head: repo.commit("more\n\nwork") };
}

test.each(["origin", "upstream"])("a local branch that is behind %s gives way to it, named or not", async (remote) => {
  const origin = repository();
  const clone = cloneOf(origin, "--origin", remote);
  const newer = origin.commit();
  clone.git("fetch", "--quiet");
  clone.git("switch", "--quiet", "--no-track", "--create", "topic", `${remote}/main`);
  const head = clone.commit();
  expect(await baseOf(clone)).toEqual({ commit: newer, tip: newer, name: "main", source: "branch" });
  expect(await baseOf(clone, "main")).toEqual({ commit: newer, tip: newer, name: "main", source: "given" });
  expect((await baseOf(clone, "HEAD")).commit).toBe(head);
});

test("on the default branch the base is what was pushed, or else HEAD", async () => {
  const origin = repository();
  const pushed = origin.git("rev-parse", "HEAD");
  const clone = cloneOf(origin);
  clone.commit();
  expect(await baseOf(clone)).toMatchObject({ commit: pushed, source: "pushed" });
  origin.git("switch", "--quiet", "--detach");
  expect(await baseOf(origin)).toMatchObject({ commit: pushed, source: "head" });
  expect(await baseOf(project())).toBeUndefined();
});

test("a shallow clone of one other branch has no base", async () => {
  const { repo } = history();
  repo.git("switch", "--quiet", "main");
  await expect(baseOf(cloneOf(repo, "--depth=1", "--branch=topic"))).rejects.toMatchObject({ code: "NO_MERGE_BASE" });
});

test("a merge queue's base is the event's, however many commits it holds", async () => {
  const { repo, first } = history();
  inCi({}, { merge_group: { base_sha: first } });
  expect(await baseOf(repo)).toMatchObject({ commit: first, source: "branch" });
});

test("a pull request's base is its target", async () => {
  const { repo, work } = history();
  repo.git("branch", "release", work);
  inCi({ GITHUB_BASE_REF: "release" });
  expect(await baseOf(repo)).toMatchObject({ commit: work, name: "release" });
});

test.each(["first", "head"])(
  "a GitLab fork whose main is at the %s commit is compared with the real target",
  async (at) => {
    const commits = history();
    commits.repo.git("update-ref", "refs/remotes/origin/main", commits[at]);
    inCi({ CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main", CI_MERGE_REQUEST_DIFF_BASE_SHA: commits.second });
    expect(await baseOf(commits.repo)).toMatchObject({ commit: commits.second, tip: commits.second });
  },
);

test("a push to a feature branch is judged whole, and one to a protected branch by what it brought", async () => {
  const { repo, second, work } = history();
  inCi({}, { before: work, ref: "refs/heads/topic" });
  expect(await baseOf(repo)).toMatchObject({ commit: second, source: "branch" });
  inCi({ GITHUB_REF_PROTECTED: "true" });
  expect(await baseOf(repo)).toMatchObject({ commit: work, source: "pushed" });
});

test("an event whose commit is unknown gives no base, and another repository's event is ignored", async () => {
  const { repo, second } = history();
  inCi({}, { merge_group: { base_sha: "1".repeat(40) } });
  await expect(baseOf(repo)).rejects.toMatchObject({ code: "UNKNOWN_REF" });
  inCi({ GITHUB_WORKSPACE: project().root });
  expect((await baseOf(repo)).commit).toBe(second);
});

test("the change holds the commits' messages, and the settings of the base as it is now", async () => {
  const { repo } = history();
  repo.git("switch", "--quiet", "main");
  repo.write({ ".jig/config.yaml": "gate: { strict: true }\n" }).commit();
  repo.git("switch", "--quiet", "topic");
  const change = await new Checkout(repo.root).change("main");
  expect(await change.messages()).toEqual(["work", "more\n\nwork"]);
  expect((await change.settingsAtBase()).settings).toEqual({ gate: { strict: true } });
});
