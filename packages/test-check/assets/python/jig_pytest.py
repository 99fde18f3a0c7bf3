"""A pytest plugin that reports each test, and has the run go on past a failure."""

import os
import re

import pytest
from jig_coverage import report_coverage, tracing
from jig_events import JOB, in_wanted_order, is_selected, write

_others = [name for name in os.environ.pop("PYTEST_PLUGINS", "").split(",") if name not in ("", __name__)]
if _others:
    os.environ["PYTEST_PLUGINS"] = ",".join(_others)

_root = ""


def _place(nodeid):
    address, bracket, parameters = nodeid.partition("[")
    file, *titles = address.split("::")
    if titles:
        titles[-1] += bracket + parameters
    return os.path.join(_root, file), titles


def _describe(report):
    trace = str(report.longrepr)
    crash = getattr(report.longrepr, "reprcrash", None)
    errors = re.findall(r"^E +(.*)", trace[-4000:], re.M)
    places = re.findall(r"^\S[^\n]*\.py:\d+", trace, re.M)
    return {"message": crash.message if crash else "\n".join(errors) or trace[-500:], "trace": "\n".join(places[:40]) or trace}


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    global _root
    _root = str(config.rootdir)
    if not JOB:
        return
    option = config.option
    option.maxfail = 1 if JOB.get("stopsEarly") else 0
    option.continue_on_collection_errors = True
    option.lf = option.stepwise = option.usepdb = False
    option.update_snapshots = option.snapshot_update = False
    if JOB.get("files") is not None and hasattr(option, "cov_fail_under"):
        option.cov_fail_under = 0
    if JOB.get("isLenient"):
        # The last filter wins, and those of the command line come after those of the settings.
        given = config.known_args_namespace
        kinds = ("DeprecationWarning", "PendingDeprecationWarning", "FutureWarning")
        given.pythonwarnings = [*(given.pythonwarnings or []), *(f"default::{kind}" for kind in kinds)]


def pytest_collection_modifyitems(items):
    pattern = JOB and JOB.get("namePattern")
    items[:] = [item for item in items if is_selected(_place(item.nodeid)[0]) and (not pattern or re.search(pattern, item.nodeid))]
    items[:] = in_wanted_order(items, lambda item: _place(item.nodeid))


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup():
    with tracing():
        yield


@pytest.hookimpl(hookwrapper=True, trylast=True)
def pytest_runtest_call(item):
    with tracing():
        yield
    report_coverage(*_place(item.nodeid))


def pytest_collection_finish(session):
    # Nobody reads the tracebacks of a run in a copy, and pytest's own kind can take longer than the tests.
    if JOB and JOB.get("isLenient"):
        session.config.option.tbstyle = "native"


def pytest_collectreport(report):
    if report.failed:
        write("failed", _place(report.nodeid)[0], kind="load", **_describe(report))


def pytest_runtest_logstart(nodeid):
    write("started", *_place(nodeid))


def pytest_runtest_logreport(report):
    if report.failed:
        write("failed", *_place(report.nodeid), **_describe(report))
    elif report.skipped:
        write("skipped", *_place(report.nodeid))
    elif report.when == "call":
        write("passed", *_place(report.nodeid), ms=report.duration * 1000)


def pytest_sessionfinish(exitstatus):
    # 2 is an interrupted run, as after pytest.exit().
    if exitstatus != 2:
        write("done")
