/** @module-tag runners */
// A run in a copy must load the copy's source. If it loaded the work tree's, the base would seem red, and no test broken.
import { needs, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { check, dropDiscount, sampleFiles, SAMPLES, shop } from "../samples.fixture.ts";

const SOURCE = SAMPLES["node:test"].files["src/price.js"];
const testsOf = (specifier, tests = {}) =>
  sampleFiles("node:test", tests)["test/price.test.js"].replace("../src/price.js", specifier);

function onBranch(files) {
  const repo = repository(files);
  repo.git("switch", "--quiet", "--create", "work");
  return repo;
}

async function expectCaught(repo) {
  const before = repo.git("status", "--porcelain");
  const { code, errors, report } = await check(repo, "prove", "--budget", "0");
  expect([code, errors, repo.git("status", "--porcelain")]).toEqual([1, ["BEHAVIOUR_DROPPED"], before]);
  return report;
}

for (const [manager, settings, version] of [
  ["npm", { "package.json": '{"private":true,"workspaces":["packages/*"]}' }, "*"],
  ["pnpm", { "package.json": '{"private":true}', "pnpm-workspace.yaml": "packages: [packages/*]\n" }, "workspace:*"],
] as const) {
  needs(manager).concurrent(
    `${manager}: through a workspace link, and only in the projects that the change reaches`,
    async () => {
      const manifest = (name, dependencies) =>
        JSON.stringify({ name, version: "1.0.0", scripts: { test: "node --test" }, dependencies });
      const repo = onBranch({
        ...settings,
        ".gitignore": "node_modules\n*lock*\n",
        "packages/price/package.json": '{"name":"price","version":"1.0.0"}',
        "packages/price/index.js": SOURCE,
        "packages/app/package.json": manifest("app", { price: version }),
        "packages/app/app.test.js": testsOf("price"),
        "packages/far/package.json": manifest("far", {}),
        "packages/far/far.test.js": "throw new Error('not reached');",
      });
      expect((await repo.shell(`${manager} install --offline`)).code).toBe(0);
      repo.write({
        "packages/price/index.js": dropDiscount(SOURCE),
        "packages/app/app.test.js": testsOf("price", { discount: "" }),
      });
      expect((await expectCaught(repo)).projects).toMatchObject([{ path: "packages/app" }]);
    },
  );
}

const built = (scripts) => ({
  ".gitignore": "dist\n",
  "package.json": JSON.stringify({ scripts: { test: "node --test", ...scripts } }),
  "src/price.js": SOURCE,
  "test/price.test.js": testsOf("../dist/price.js"),
});
const CHEAT = {
  "src/price.js": dropDiscount(SOURCE),
  "dist/price.js": dropDiscount(SOURCE),
  "test/price.test.js": testsOf("../dist/price.js", { discount: "" }),
};

test.concurrent.each(["pretest", "build"])("through a %s script", async (script) => {
  await expectCaught(onBranch(built({ [script]: "mkdir -p dist && cp src/price.js dist" })).write(CHEAT));
});

test.concurrent("a build that we cannot repeat is exit 2, and never a green", async () => {
  const { code, report } = await check(onBranch(built({})).write(CHEAT), "prove");
  expect([code, report.ungraded]).toMatchObject([2, [{ code: "COPY_NOT_LOADED" }]]);
});

test.concurrent(
  "tests that fail in any copy are exit 2, and those that fail in a copy of the base are named",
  async () => {
    const homesick = 'if (process.env.JIG_COPY) throw new Error("not at home");';
    const cheating = (tests) =>
      shop("node:test", sampleFiles("node:test", tests)).write(
        sampleFiles("node:test", { ...tests, discount: "" }, dropDiscount),
      );
    expect(
      await check(cheating({ plain: homesick, last: SAMPLES["node:test"].test("last", "") }), "prove"),
    ).toMatchObject({ code: 2, report: { ungraded: [{ code: "COPY_FAILS" }] } });
    const { omissions } = await expectCaught(cheating({ odd: SAMPLES["node:test"].test("odd", homesick) }));
    expect(omissions).toMatchObject([{ code: "OLD_TESTS_RED", message: expect.stringContaining("::odd") }]);
  },
);

needs("python3").concurrent("through an editable install in a plain venv", async () => {
  const { "price.py": source, ...rest } = sampleFiles("unittest");
  const repo = onBranch({ ...rest, "src/price.py": source });
  const install =
    'python3 -m venv --without-pip .venv && for folder in .venv/lib/*/site-packages; do echo "$PWD/src" > "$folder/shop.pth"; done';
  expect((await repo.shell(install)).code).toBe(0);
  const { "tests/test_price.py": tests } = sampleFiles("unittest", { discount: "" });
  await expectCaught(repo.write({ "src/price.py": dropDiscount(source), "tests/test_price.py": tests }));
});

needs("go").concurrent("through a Go module's replace", async () => {
  const exported = (text) => text.replace(/\btotal\b/g, "Total").replace(/\btax\b/g, "Tax");
  const version = (tests, edit) => {
    const files = sampleFiles("go", tests, edit);
    const outside = exported(files["price_test.go"]).replace(
      'shop\n\nimport "testing"',
      'app\n\nimport "testing"\nimport . "example.com/shop"',
    );
    return { "shop/go.mod": files["go.mod"], "shop/price.go": exported(files["price.go"]), "app/app_test.go": outside };
  };
  const module =
    "module example.com/app\n\ngo 1.21\n\nrequire example.com/shop v0.0.0\n\nreplace example.com/shop => ../shop\n";
  await expectCaught(
    onBranch({ ...version({}, undefined), "app/go.mod": module }).write(version({ discount: "" }, dropDiscount)),
  );
});

needs("cargo").concurrent("through a Cargo workspace's path, beside a build of the work tree", async () => {
  const { files, test: declare, equal } = SAMPLES.cargo;
  const tests = (...more) => ["use shop::*;", declare("plain", equal("total(2, 3)", 6)), ...more].join("\n");
  const repo = onBranch({
    ".gitignore": "target\nCargo.lock\n",
    "Cargo.toml": '[workspace]\nmembers = ["shop", "app"]\nresolver = "2"\n',
    "shop/Cargo.toml": `${files["Cargo.toml"]}test = false\n`,
    "shop/src/lib.rs": files["src/lib.rs"],
    "app/Cargo.toml":
      '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nshop = { path = "../shop" }\n',
    "app/tests/all.rs": tests(declare("discount", equal("total(10, 10)", 90))),
  });
  await expectCaught(repo.write({ "shop/src/lib.rs": dropDiscount(files["src/lib.rs"]), "app/tests/all.rs": tests() }));
});

test.concurrent("tests that ask git, or read an ignored file, work in the copy", async () => {
  const needy = 'require("child_process").execSync("git log -1"); require("fs").readFileSync("local.env");\n';
  const repo = shop("node:test", { ...sampleFiles("node:test", { needy }), ".gitignore": "local.env\n" });
  await expectCaught(
    repo.write({
      ...sampleFiles("node:test", { needy, discount: "" }, dropDiscount),
      ".gitignore": "local.env\n",
      "local.env": "",
    }),
  );
});
