"""What the checks report, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from storygate.story.book import Edit, Span
from storygate.story.claims import Claim
from storygate.story.message import Message


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    HINT = "hint"


class Kind(StrEnum):
    DEAD_ACTS = "dead_acts"
    LIVING_DEAD = "living_dead"
    PLACE = "place"
    ITEM_HOLDER = "item_holder"
    ITEM_GONE = "item_gone"
    INJURY = "injury"
    ALLEGIANCE = "allegiance"
    RELATION = "relation"
    TRAIT = "trait"
    RANK = "rank"
    TIME = "time"
    QUANTITY = "quantity"
    NAME = "name"
    REVEAL = "reveal"
    KNOWLEDGE = "knowledge"
    PROMISE = "promise"
    WORLD_RULE = "world_rule"


class Action(StrEnum):
    PASS = "PASS"
    AUTO_FIX = "AUTO_FIX"
    REWRITE = "REWRITE"
    ASK_USER = "ASK_USER"


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    kind: Kind
    severity: Severity
    message: Message
    claim: Claim
    """The statement at fault. Its span is NOWHERE for a problem with no passage."""
    against: tuple[Claim, ...] = ()
    """The earlier statements that it contradicts, the best proof first."""
    edits: tuple[Edit, ...] = ()
    """Ways to mend the sentence at fault, each enough by itself, the best first."""
    patch: tuple[Claim, ...] = ()
    """State that mends it with no change to the text."""
    question: Message | None = None
    """Set where either passage could be the truth."""
    layer: Literal["symbolic", "semantic"] = "symbolic"
    repeats: tuple["Finding", ...] = ()
    """Later findings with the same cause."""
    opinion: Message | None = None
    """A model's second opinion."""

    @property
    def span(self) -> Span:
        return self.claim.span

    @property
    def is_alarm(self) -> bool:
        """An error or a warning."""
        return self.severity is not Severity.HINT

    @property
    def evidence(self) -> tuple[Span, ...]:
        return tuple(dict.fromkeys(fact.span for fact in self.against if fact.span.chapter))

    @property
    def clash(self) -> str:
        """The conflict in terms that outlast edits around it and a change of interface language."""
        earlier = repr(self.against[0].value) if self.against else ""
        return "|".join((self.rule, *self.claim.key, repr(self.claim.value), earlier))


@dataclass(frozen=True, slots=True)
class Notice:
    """A problem that is not a slip in the story: a rule that failed, a broken outline, a failed model call."""

    code: str
    severity: Severity
    message: Message
    chapter: str = ""


def unfolded(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding and each of its repeats."""
    return [each for finding in findings for each in (finding, *finding.repeats)]


def action_for(findings: Iterable[Finding]) -> Action:
    alarms = [finding for finding in findings if finding.is_alarm]
    errors = [finding for finding in alarms if finding.severity is Severity.ERROR]
    if errors:
        return Action.ASK_USER if any(finding.question for finding in errors) else Action.REWRITE
    if alarms:
        return Action.AUTO_FIX if all(finding.patch for finding in alarms) else Action.ASK_USER
    return Action.PASS
