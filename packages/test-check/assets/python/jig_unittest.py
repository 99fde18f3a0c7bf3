"""Runs unittest and reports each test. It takes `python -m unittest`'s arguments, or `--files` and the files to load."""

import os
import re
import sys
import time
import traceback
import unittest

from jig_coverage import report_coverage, tracing
from jig_events import JOB, in_wanted_order, is_selected, write


def _place(test):
    test = getattr(test, "test_case", test)
    if type(test).__name__ == "_FailedTest":
        return _file_of(test._testMethodName), []
    if not hasattr(test, "_testMethodName"):
        # A failed setUpClass or setUpModule, described as "setUpClass (module.Class)".
        hook, _, owner = test.id().rstrip(")").partition(" (")
        module, _, name = (owner, "", "") if "Module" in hook else owner.rpartition(".")
        return _file_of(module), [title for title in (name, hook) if title]
    return _file_of(type(test).__module__), [type(test).__name__, test._testMethodName]


def _file_of(module):
    paths = (os.path.join(folder, *module.split(".")) + ".py" for folder in sys.path)
    return os.path.abspath(getattr(sys.modules.get(module), "__file__", None) or next(filter(os.path.exists, paths), module))


def _report_failure(file, titles, error):
    message = "".join(traceback.format_exception_only(*error[:2])).strip()
    trace = "".join(traceback.format_exception(*error))
    write("failed", file, titles, message if titles else message.splitlines()[-1], trace, None if titles else "load")


class Result(unittest.TextTestResult):
    def startTest(self, test):
        write("started", *_place(test))
        self.began = time.perf_counter()
        super().startTest(test)

    def stopTest(self, test):
        report_coverage(*_place(test))
        super().stopTest(test)

    def addSuccess(self, test):
        write("passed", *_place(test), ms=(time.perf_counter() - self.began) * 1000)

    def addError(self, test, error):
        _report_failure(*_place(test), error)
        super().addError(test, error)

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

    def addSkip(self, test, reason):
        if not hasattr(test, "test_case"):
            write("skipped", *_place(test))

    addExpectedFailure = addSkip

    def addUnexpectedSuccess(self, test):
        write("failed", *_place(test), "It was expected to fail, and passed.")
        super().addUnexpectedSuccess(test)


def _flatten(suite):
    for test in suite:
        yield from _flatten(test) if isinstance(test, unittest.TestSuite) else [test]


def _is_wanted(test):
    file, titles = _place(test)
    return is_selected(file) and (not titles or re.search(JOB.get("namePattern", ""), "::".join(titles)))


class Runner(unittest.TextTestRunner):
    resultclass = Result

    def run(self, suite):
        self.failfast = JOB.get("stopsEarly", False)
        tests = in_wanted_order(filter(_is_wanted, _flatten(suite)), _place)
        with tracing():
            result = super().run(unittest.TestSuite(tests))
        write("done")
        return result


def _load(file):
    """Imports a file as discovery would: from the nearest folder above it that is no package."""
    folder = os.path.dirname(file)
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder = os.path.dirname(folder)
    if folder not in sys.path:
        sys.path.insert(1, folder)
    name = os.path.relpath(file, folder)[: -len(".py")].replace(os.sep, ".")
    try:
        __import__(name)
        return unittest.defaultTestLoader.loadTestsFromModule(sys.modules[name])
    except unittest.SkipTest:
        write("skipped", file)
    except Exception:
        _report_failure(file, [], sys.exc_info())
    return unittest.TestSuite()


sys.path[0] = os.getcwd()
if sys.argv[1:2] == ["--files"]:
    suites = [_load(os.path.abspath(file)) for file in sys.argv[2:] if is_selected(file)]
    sys.exit(not Runner().run(unittest.TestSuite(suites)).wasSuccessful())
unittest.main(module=None, testRunner=Runner)
