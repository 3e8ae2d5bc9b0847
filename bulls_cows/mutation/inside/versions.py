"""One version of a module, with or without a bug, and what a call gives in it."""

import dis
import math
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from bulls_cows.mutation.inside.calls import NotPlainError, copy_plain
from bulls_cows.mutation.inside.guard import Guard, StoppedError

STEPS_TO_LOAD = 300_000
LONGEST_RESULT = 2_000
WHAT_PYTHON_SETS = ("__file__", "__package__", "__path__", "__spec__")


@dataclass(frozen=True)
class CallResult:
    text: str  # The value's repr, or such as: raises ValueError('no digits')
    value: Any = None
    error: str = ""  # The name of its class.
    is_crash: bool = False  # No `raise` in the file asked for this error.

    def differs_from(self, other: "CallResult") -> bool:
        """Return whether a plain test could tell. It takes 1 for 1.0, and reads no message."""
        if self.error or other.error:
            return self.error != other.error
        if self.text == other.text:
            return False
        try:
            values = copy_plain((self.value, other.value))
        except NotPlainError:
            return True
        if all(isinstance(value, int | float) for value in values) and float in map(type, values):
            return not math.isclose(*values, rel_tol=1e-6, abs_tol=1e-12)  # As pytest.approx does.
        return bool(values[0] != values[1])


class ModuleVersion:
    def __init__(self, real: ModuleType, source: bytes, guard: Guard) -> None:
        self._real = real
        self._guard = guard
        self._code = compile(source, str(real.__file__), "exec", dont_inherit=True)
        self.names: dict[str, Any] = {}
        self.load_afresh()

    def load_afresh(self) -> None:
        """If it cannot be loaded under the guard, it has no names, and no call gives a result."""
        name = self._real.__name__
        module = ModuleType(name)
        vars(module).update({k: v for k, v in vars(self._real).items() if k in WHAT_PYTHON_SETS})
        self.names = {}
        sys.modules[name] = module  # A dataclass looks for its module there.
        with suppress(Exception, SystemExit, StoppedError):
            self._guard.run(lambda: exec(self._code, vars(module)), STEPS_TO_LOAD)
            self.names = vars(module)
        sys.modules[name] = self._real

    def evaluate(self, call: str, most_steps: int) -> CallResult | None:
        """Return None if the call was stopped, or its result cannot be shown."""
        if not self.names:
            return None
        try:
            code = _compile(call)
            result = self._guard.run(lambda: self._evaluate(code), most_steps)
        except (Exception, StoppedError):
            return None
        return result if len(result.text) <= LONGEST_RESULT else None

    def _evaluate(self, code: CodeType) -> CallResult:  # pragma: no cover - it is traced
        try:
            value = eval(code, self.names)
        except (RecursionError, MemoryError):  # These depend on the machine.
            raise
        except (Exception, SystemExit) as error:
            text = f"raises {_write(error)}"
            return CallResult(text, None, type(error).__name__, not self._was_asked_for(error))
        return CallResult(_write(value), value)

    def _was_asked_for(self, error: BaseException) -> bool:  # pragma: no cover
        last = error.__traceback__
        while last and last.tb_next:
            last = last.tb_next
        assert last
        code = last.tb_frame.f_code
        is_raise = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
        return is_raise and code.co_filename == self._code.co_filename


@lru_cache(maxsize=16)
def _compile(call: str) -> CodeType:
    return compile(call, "<example>", "eval")


def _write(value: object) -> str:  # pragma: no cover
    text = repr(value)
    is_placed = " at 0x" in text and not isinstance(value, str)
    return re.sub(r" at 0x\w+", "", text) if is_placed else text
