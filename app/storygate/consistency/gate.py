"""ConsistencyGate and its result."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from storygate.consistency.canonical import CanonicalState, cast_of, locks, opening_facts
from storygate.consistency.draft import STRICT_DRAFT
from storygate.gate.effects import AUDIT
from storygate.gate.history import OPENING, History
from storygate.gate.inputs import event_claim
from storygate.gate.replay import Batch, Gate
from storygate.gate.state import State, World
from storygate.gate.tracking.events import establish
from storygate.story.bible import Bible
from storygate.story.book import Span, language_of
from storygate.story.claims import Claim, Source
from storygate.story.events import EntityUpdate, Event, StatePatch
from storygate.story.findings import Action, Finding, Notice, action_for
from storygate.story.message import Language

_PENDING = "pending"


class RuleViolation(BaseModel):
    rule_id: str
    severity: Literal["error", "warning"]
    message: str
    fixable: bool = False
    entity_id: str | None = None
    event_id: str | None = None


class GateResult(BaseModel):
    action: Literal["PASS", "AUTO_FIX", "REWRITE", "ASK_USER"]
    reasons: list[str]
    violations: list[RuleViolation]
    fixes: StatePatch | None = None
    """Given whenever a violation is fixable."""
    questions: list[str] | None = None


class ConsistencyGate:
    """Checks pending events, or a draft, against a canonical state. It changes neither."""

    def __init__(self, *, language: Language | None = None) -> None:
        """Messages are in `language`, or else in the language of the entities' names."""
        self._language = language

    def validate_event_patch(
        self,
        current_state: CanonicalState | Mapping[str, Any],
        pending_events: Iterable[Event | Mapping[str, Any]] | None = None,
    ) -> GateResult:
        """R1 to R9. The events are replayed in order, each against the state that the earlier ones left."""
        canonical = CanonicalState.model_validate(current_state)
        events = [Event.model_validate(event) for event in pending_events or ()]
        state = _opening(canonical, cast_of(canonical, events))
        claims = [event_claim(event, Span(_PENDING, at, at + 1)) for at, event in enumerate(events)]
        audit = Claim(AUDIT, "", True, Span(_PENDING, len(events), len(events)), source=Source.WRITER)
        run = Gate(state.world).play(Batch(_PENDING, (*claims, audit)), state)
        return self._result(run.findings, run.notices, state.bible, events)

    def validate_draft(self, current_state: CanonicalState | Mapping[str, Any], draft_text: str) -> GateResult:
        """R10. No event is pending, so the draft may not kill, move or hand over anything."""
        from storygate.reader.reading import Reader

        canonical = CanonicalState.model_validate(current_state)
        state = _opening(canonical, cast_of(canonical))
        reading = Reader(state.bible).read(_PENDING, draft_text)
        claims = (claim for claim in reading.claims if claim.attribute in STRICT_DRAFT.attributes)
        findings = {finding.message: finding for claim in claims for finding in STRICT_DRAFT.check(claim, state)}
        return self._result(list(findings.values()), reading.notices, state.bible)

    def _result(
        self, findings: Sequence[Finding], failures: Sequence[Notice], bible: Bible, events: Sequence[Event] = ()
    ) -> GateResult:
        language = self._language or language_of(" ".join(entity.name for entity in bible.entities) or "none")
        event_ids = dict(enumerate(event.event_id for event in events))
        violations = [
            RuleViolation(
                rule_id=finding.rule,
                severity="error" if finding.severity == "error" else "warning",
                message=finding.message.render(language),
                fixable=bool(finding.patch),
                entity_id=finding.claim.subject if finding.claim.subject in bible.by_id else None,
                event_id=event_ids.get(finding.span.start),
            )
            for finding in findings
        ]
        # What could not be checked has not passed.
        violations += [
            RuleViolation(rule_id=failure.code, severity="error", message=failure.message.render(language))
            for failure in failures
        ]
        moves = {
            fact.subject: EntityUpdate(updates={"location_id": fact.value})
            for finding in findings
            for fact in finding.patch
        }
        return GateResult(
            action=(Action.REWRITE if failures else action_for(findings)).value,
            reasons=[f"{violation.rule_id}: {violation.message}" for violation in violations],
            violations=violations,
            fixes=StatePatch(entity_updates=moves) if moves else None,
            questions=[finding.question.render(language) for finding in findings if finding.question] or None,
        )


def _opening(canonical: CanonicalState, bible: Bible) -> State:
    world = World(bible, canonical.constraints.alternate_history)
    state = State(world, History(positions={"": OPENING, _PENDING: OPENING + 1}), OPENING + 1)
    for fact in opening_facts(canonical):
        establish(fact, state)
    for lock in locks(canonical):
        state.set(lock)
    return state
