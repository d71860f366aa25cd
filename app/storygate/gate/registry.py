"""What a rule and a tracker are, and the one list of each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from storygate.gate.state import State
from storygate.story.bible import Bible
from storygate.story.book import Edit
from storygate.story.claims import NARRATION, Claim, Source
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.plugins import collect


@dataclass(frozen=True)
class Rule:
    id: str
    """Never changes: dismissals and outside tools rely on it."""
    kind: Kind
    title: Message
    attributes: tuple[str, ...]
    """The claims that it is shown."""
    check: Callable[[Claim, State], Iterable[Finding]]
    checks_writer: bool = False
    """The writer is the authority, so most rules never see the writer's own claims."""
    strict: bool = False
    """Everything that it finds is an error."""
    intended_after: int | None = None
    """A finding that occurs this many times is what the writer means, or a misreading, and becomes a hint."""

    def finding(
        self,
        claim: Claim,
        message: Message,
        *against: Claim | None,
        severity: Severity | None = None,
        kind: Kind | None = None,
        right: str | None = None,
        edits: Iterable[Edit] = (),
        patch: Iterable[Claim] = (),
        question: Message | None = None,
    ) -> Finding:
        """`right` is what should stand in the claim's focus. Unless told, only sure narration makes an error."""
        proof = tuple(fact for fact in against if fact)
        if severity is None:
            certain = self.strict or all(_is_certain(side) for side in (claim, *proof[:1]))
            severity = Severity.ERROR if certain else Severity.WARNING
        swap = (Edit(claim.focus, right),) if right and claim.focus else ()
        semantic = any(side.source is Source.MODEL for side in (claim, *proof[:1]))
        return Finding(
            self.id,
            kind or self.kind,
            Severity.WARNING if semantic and severity is Severity.ERROR else severity,
            message,
            claim,
            proof,
            (*swap, *edits),
            tuple(patch),
            question,
            "semantic" if semantic else "symbolic",
        )


def _is_certain(claim: Claim) -> bool:
    return claim.sure and claim.telling in NARRATION


@dataclass(frozen=True)
class Tracker:
    attributes: tuple[str, ...]
    """The claims that it is shown, after the rules have seen them."""
    apply: Callable[[Claim, State, bool], None]
    """Changes the state. Its last argument says whether a rule has just raised an alarm at the claim."""
    keeps: str = ""
    """The attribute under which it keeps the facts that the writer sees."""
    describe: Callable[[Claim, Bible], tuple[Message, Message]] | None = None
    """A kept fact as a label and a value: ("left arm", "broken")."""
    fixed: bool = False
    """What it keeps never changes, so it outlasts a reset."""


@cache
def rules() -> tuple[Rule, ...]:
    return tuple(collect("storygate.gate.rules", "RULE"))


@cache
def trackers() -> tuple[Tracker, ...]:
    return tuple(tracker for group in collect("storygate.gate.tracking", "TRACKERS") for tracker in group)
