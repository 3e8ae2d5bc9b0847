"""Where a learner is within a lesson."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Stage(StrEnum):
    RED = auto()
    GREEN = auto()
    REFACTOR = auto()
    HUNT = auto()
    DONE = auto()


@dataclass(frozen=True)
class Position:
    """The step of a lesson that a learner has reached, and the stage within that step."""

    step: int = 1
    stage: Stage = Stage.RED

    @property
    def is_past_the_steps(self) -> bool:
        return self.stage in (Stage.HUNT, Stage.DONE)
