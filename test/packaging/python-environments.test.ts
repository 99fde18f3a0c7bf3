// test-check under real editable installs. These download pytest and a build backend.
import { needs, repository } from "@jig/testing";
import { expect } from "vitest";
import { check, dropDiscount, sampleFiles } from "../../packages/test-check/src/samples.fixture.ts";

const project = (backend, module, more = "") => `[project]
name = "price"
version = "1.0.0"
requires-python = ">=3.10"
dependencies = ["pytest"]

[build-system]
requires = ["${backend}"]
build-backend = "${module}"
${more}`;

function version(tests = {}, edit = undefined) {
  const { "price.py": source, "tests/test_price.py": text } = sampleFiles("pytest", tests, edit);
  return { "api/src/price/__init__.py": source, "api/tests/test_price.py": text };
}

const SET_UPS = {
  uv: {
    install: "uv sync --quiet --all-packages",
    "pyproject.toml": '[tool.uv.workspace]\nmembers = ["api"]\n',
    "api/pyproject.toml": project("hatchling", "hatchling.build"),
  },
  // It keeps its environment outside the project.
  poetry: {
    install: "cd api && poetry install --quiet",
    "api/pyproject.toml": project("poetry-core", "poetry.core.masonry.api"),
  },
  // With a mapping, setuptools installs an import hook and no path.
  python3: {
    install: "cd api && python3 -m venv .venv && .venv/bin/pip install --quiet --editable .",
    "api/pyproject.toml": project(
      "setuptools",
      "setuptools.build_meta",
      '[tool.setuptools]\npackages = ["price"]\npackage-dir = { price = "src/price" }\n',
    ),
  },
};

for (const [program, { install, ...files }] of Object.entries(SET_UPS)) {
  needs(program)(
    `${program}: the copy's source is loaded, and nothing is synced`,
    { tags: ["packaging"] },
    async () => {
      const repo = repository({ ...files, ...version(), ".gitignore": ".venv\n*.egg-info\n" });
      expect(await repo.shell(install)).toMatchObject({ code: 0 });
      repo.commit();
      repo.git("switch", "--quiet", "--create", "work");
      const manifest = repo.read("api/pyproject.toml").replace('["pytest"]', '["pytest", "not-installed"]');
      repo.write({ ...version({ discount: "" }, dropDiscount), "api/pyproject.toml": manifest });
      const before = repo.snapshot();
      expect(await check(repo, "prove")).toMatchObject({ code: 1, errors: ["BEHAVIOUR_DROPPED"] });
      expect(repo.snapshot()).toEqual(before);
    },
  );
}
