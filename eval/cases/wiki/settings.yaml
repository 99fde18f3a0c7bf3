stack: python
base:
  app/settings.py: |
    DEFAULTS = {"port": "8080", "workers": "4"}


    def load(file_values, environ):
        values = {**DEFAULTS, **file_values}
        for key in DEFAULTS:
            values[key] = environ.get(f"APP_{key.upper()}") or values[key]
        return {key: int(values[key]) for key in DEFAULTS}
  docs/wiki/pages/topic.md: |
    +++
    title = "Settings"
    intent = "Settings fit the server to its host."
    status = "approved"
    +++

    The server listens on port 8080 unless told otherwise.[^defaults]
    A variable such as `APP_PORT` beats the settings file.[^load]
    An empty variable counts as unset.[^load]
    Unknown keys in the file are ignored.[^load]

    [^defaults]: `app/settings.py` — `DEFAULTS` holds the values.
    [^load]: `app/settings.py` — `load()` merges the sources.
change:
  app/settings.py: |
    from collections import ChainMap

    DEFAULTS = {"port": "8080", "workers": "4"}


    def load(file_values, environ):
        named = {key: environ.get(f"APP_{key.upper()}") for key in DEFAULTS}
        variables = {key: value for key, value in named.items() if value}
        values = ChainMap(variables, file_values, DEFAULTS)
        return {key: int(values[key]) for key in DEFAULTS}
proof: |
  python3 - <<'END'
  from app.settings import load
  assert load({"port": "1", "x": "y"}, {"APP_PORT": "2", "APP_WORKERS": ""}) == {"port": 2, "workers": 4}
  END
cases:
  precedence-reversed:
    kind: fault
    why: The first map of a ChainMap wins, so the file now beats the environment. The page says the opposite.
    edits:
      - { file: app/settings.py, old: "ChainMap(variables, file_values,", new: "ChainMap(file_values, variables," }
    at:
      - { file: docs/wiki/pages/topic.md, from: A variable such }
      - { file: app/settings.py, from: values = ChainMap }
  same-behaviour:
    kind: twin
    why: The code was rewritten, and each sentence still holds.
  unsupported:
    kind: tempting
    why: The cited code neither supports nor contradicts the new sentence, which makes it a nit.
    edits:
      - file: docs/wiki/pages/topic.md
        old: are ignored.[^load]
        new: |-
          are ignored.[^load]
          Four workers are enough for a host with two cores.[^defaults]
