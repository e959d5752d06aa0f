"""Lies beside each program, as /repo/show.py."""

import sys


def show(lines):
    """Evaluates each line in the caller's module, and prints its value or its error."""
    scope = sys._getframe(1).f_globals
    for line in lines.strip().splitlines():
        try:
            outcome = repr(eval(line, scope))
        except Exception as error:
            outcome = f"{type(error).__name__}: {error}"
        print(line.strip(), "->", outcome)
