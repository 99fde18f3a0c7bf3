# The files that every project of a stack starts with, and the command that runs its tests.
node:
  test: node --test
  files:
    .gitignore: |
      node_modules/
      docs/wiki/site/
    .prettierrc.json: |
      { "printWidth": 110 }
    package.json: |
      {
        "name": "app",
        "private": true,
        "type": "module",
        "scripts": {
          "test": "node --test"
        }
      }
    eslint.config.js: |
      export default [
        {
          rules: {
            complexity: ["error", 12],
            eqeqeq: ["error", "smart"],
            "no-control-regex": "error",
            "no-fallthrough": "error",
            "no-unsafe-finally": "error",
            "no-unused-vars": "error",
          },
        },
      ];

python:
  test: python3 -m unittest
  files:
    .gitignore: |
      __pycache__/
      docs/wiki/site/
    pyproject.toml: |
      [project]
      name = "app"
      version = "1.0.0"
      requires-python = ">=3.9"

      [tool.ruff]
      line-length = 110

      [tool.ruff.lint]
      select = ["B", "E", "F"]
    app/__init__.py: ""
    tests/__init__.py: ""
