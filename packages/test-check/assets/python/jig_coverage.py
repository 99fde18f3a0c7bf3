"""Notes which lines of the watched files each test runs."""

import sys
import threading
from contextlib import contextmanager

from jig_events import JOB, write

_lines = {file: set() for file in (JOB or {}).get("watched") or []}


def _tracer_for(lines):
    def on_line(frame, _event, _argument):
        lines.add(frame.f_lineno or 0)
        return on_line

    return on_line


def _on_call(frame, _event, _argument, find={file: _tracer_for(lines) for file, lines in _lines.items()}.get):
    return find(frame.f_code.co_filename)


@contextmanager
def tracing():
    """A debugger, or the project's own coverage, is left to trace by itself."""
    is_ours = bool(_lines) and sys.gettrace() is None
    if is_ours:
        threading.settrace(_on_call)
        sys.settrace(_on_call)
    try:
        yield
    finally:
        if is_ours:
            sys.settrace(None)
            threading.settrace(None)


def report_coverage(file, titles):
    ran = {source: list(lines) for source, lines in _lines.items() if lines}
    for source in ran:
        _lines[source].clear()
    if ran:
        write("covered", file, titles, lines=ran)
