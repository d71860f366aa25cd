"""A fix is data: a change, with what the writer needs to judge it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from storygate.story.decisions import Decision
from storygate.story.findings import Finding
from storygate.story.message import Language, Message
from storygate.story.snapshot import Change


class Approach(StrEnum):
    """In the order of preference."""

    PATCH = "patch"
    THIS_SENTENCE = "this_sentence"
    BRIDGE = "bridge"
    EARLIER_SENTENCE = "earlier_sentence"
    CANON = "canon"


@dataclass(frozen=True, slots=True)
class Fix:
    approach: Approach
    label: Message
    change: Change
    before: str = ""
    after: str = ""
    """The sentence as it is and as it would be. Both are empty when the text stays."""
    score: float = 0.0


class Rejection(NamedTuple):
    fix: Fix
    check: Literal["Symbolic Check", "Semantic Check"]
    reason: Message

    def log_line(self, language: Language = "en") -> str:
        return f"[{self.check}] {self.fix.label.render(language)}: {self.reason.render(language)}"


@dataclass(frozen=True, slots=True)
class Proposal:
    finding: Finding
    fixes: tuple[Fix, ...]
    """The survivors, the best first. Their changes fit the text that the finding was made on, and no other."""
    rejections: tuple[Rejection, ...] = ()
    unjudged: Message | None = None
    """Why the semantic check could not run, where it should have."""


Judge: TypeAlias = Callable[[Finding, Fix], Message | None]
"""The semantic check: gives a reason to reject a text fix, or None. Raises StorygateError when it cannot tell."""


class FixSettings(Decision):
    kind: ClassVar[str] = "fix_settings"
    id: str = "fix_settings"
    symbolic_check: bool = True
    semantic_check: bool = True
