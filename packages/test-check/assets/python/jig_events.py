"""Writes one line of JSON for each event, at once, so that a crash or a hang loses none."""

import json
import os

# Taken out of the environment, so that tests which start a runner of their own do not report to us.
JOB = json.loads(os.environ.pop("JIG_TESTS", "null"))
_events = JOB and os.open(os.path.join(JOB["folder"], f"{os.getpid()}.jsonl"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)


def write(status, file=None, titles=(), message=None, trace=None, kind=None, **more):
    event = {"status": status, "file": file, "titles": list(titles), "kind": kind, **more}
    event.update(message=message and message[:2000], trace=trace and trace[-4000:])
    if JOB:
        os.write(_events, (json.dumps({key: value for key, value in event.items() if value is not None}) + "\n").encode())


def is_selected(file):
    return not JOB or JOB.get("files") is None or os.path.realpath(file) in JOB["files"]


def in_wanted_order(tests, place_of):
    """Where the job names its tests, keeps those alone."""
    if not JOB or not JOB.get("hasTests"):
        return tests
    with open(os.path.join(JOB["folder"], "tests"), encoding="utf-8") as listed:
        ranks = {tuple(place): rank for rank, place in enumerate(json.load(listed))}
    ranked = [(ranks.get((file, *titles)), test) for test in tests for file, titles in [place_of(test)]]
    return [test for _, test in sorted((pair for pair in ranked if pair[0] is not None), key=lambda pair: pair[0])]
