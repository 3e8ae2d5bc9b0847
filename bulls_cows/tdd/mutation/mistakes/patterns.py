"""Read a regular expression as a row of parts, such as `\\d`, `[a-z]` and `+`."""

import re
import warnings

PART = re.compile(r"\\.|\[\^?\]?(\\.|[^]])*\]|\{\d*,?\d*\}|\(\?(P<\w+>|<?[=!:]|\w+\))|[+*?]\??|.")


def compiles(pattern: str) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            return bool(re.compile(pattern))
    except (re.error, Warning):
        return False
