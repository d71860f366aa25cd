"""A fixed figure, such as a price paid, a debt, a count or a room number, is given again as another number."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from storygate.gate.registry import Rule
from storygate.gate.rules.figures import likeness
from storygate.gate.state import State
from storygate.gate.tracking.figures import MOVES, journal, namesakes, position
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.figures import NUMBER, SERIAL, Figure, Mark, Role
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import parse_number, write_like

_COMMON_WORD = 4
_RECENT = 12
_CHANGES = (Role.LEFT, Role.BECOMES, Role.ROSE_TO)
_INTENDED = (Telling.SUPPOSED, Telling.PLANNED)


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    figure = claim.detail
    if not isinstance(figure, Figure) or not _may_recall(claim, figure):
        return
    named = [entry for entry in namesakes(figure, state) if entry.detail.unit == figure.unit]
    found = likeness.candidates((*named, *journal(figure.unit, state)), figure)
    earlier = list({entry.focus: entry for entry in found}.values())
    if not earlier or any(entry.value == claim.value for entry in earlier):
        return
    earlier.sort(key=lambda entry: position(entry, state))
    common = frozenset(
        word for word in figure.around if len({e.value for e in earlier if word in e.detail.around}) >= _COMMON_WORD
    )
    scored = [(likeness.by_wording(entry.detail, figure, common), entry) for entry in earlier]
    related = [entry for score, entry in scored if score >= likeness.RELATED]
    sources = [(score + _setting(e, figure, state), e) for score, e in scored if score > 1 and _may_fix(e, claim)]
    score, source = max(reversed(sources), key=lambda pair: pair[0], default=(0.0, claim))
    rivals = {entry.value for entry in related} - {source.value}
    if score - len(rivals) / 2 < likeness.SAME_FIGURE or _is_explained(figure, source, related, state):
        return
    first = next(entry for entry in (*related, source) if entry.value == source.value)
    message = Message(
        "This figure is given as {found}, but it was {earlier} before.", found=claim.words, earlier=source.words
    )
    yield RULE.finding(claim, message, first, source, severity=Severity.WARNING, right=_restated(source, figure))


def _may_recall(claim: Claim, figure: Figure) -> bool:
    taken_for_granted = figure.marks & (Mark.DEFINITE | Mark.PRESUMED)
    if claim.telling not in FACTUAL and not (taken_for_granted and claim.telling in _INTENDED):
        return False
    if figure.role in _CHANGES or figure.marks & (Mark.OTHER | Mark.PANEL) or figure.amount.high <= 1:
        return False
    if figure.marks & (Mark.RECALLED | Mark.DEFINITE):
        return True
    return figure.nature is None and (figure.role not in MOVES or bool(figure.term) or Mark.PERHAPS in figure.marks)


def _may_fix(entry: Claim, claim: Claim) -> bool:
    if entry.span.chapter == claim.span.chapter and entry.detail.paragraph == claim.detail.paragraph:
        return False
    if Mark.DISPUTED in entry.detail.marks:
        return False
    return entry.telling in FACTUAL or (entry.telling in _INTENDED and bool(entry.detail.term))


def _setting(entry: Claim, figure: Figure, state: State) -> float:
    earlier: Figure = entry.detail
    entries = journal(figure.unit, state)
    between = next((count for count, other in enumerate(reversed(entries)) if other is entry), len(entries))
    distance = likeness.by_distance(earlier, figure, state.chapter - state.chapter_of(entry.span), between)
    return likeness.by_grammar(earlier, figure) + likeness.by_size(earlier, figure) + distance


def _is_explained(figure: Figure, source: Claim, related: Sequence[Claim], state: State) -> bool:
    """The number has just been given, follows from those that have, or comes after a change."""
    recent = [entry for entry in journal(figure.unit, state)[-_RECENT:] if Mark.DISPUTED not in entry.detail.marks]
    if any(figure.amount.meets(entry.detail.amount) for entry in (source, *related)):
        return True
    if any(entry.value == figure.amount.low and state.chapter_of(entry.span) == state.chapter for entry in recent[-3:]):
        return True
    if figure.unit == SERIAL:
        return False
    later = [entry for entry in recent if position(entry, state) > position(source, state)]
    if Mark.RECALLED not in figure.marks and any(entry.detail.role in _CHANGES and entry in related for entry in later):
        return True
    steps = [entry.detail.amount.low for entry in later if entry.detail.role in MOVES and entry.telling in FACTUAL]
    steps += [entry.detail.amount.low for entry in related if entry.value != source.value][-4:]
    gap = abs(figure.amount.low - source.detail.amount.low)
    return gap in steps or any(gap in (a + b, abs(a - b)) for a, b in combinations(steps, 2))


def _restated(source: Claim, figure: Figure) -> str | None:
    """The earlier figure, in the later one's numerals."""
    earlier: Figure = source.detail
    if not earlier.amount.exact:
        return None
    if parse_number(figure.numeral) is None and figure.amount.exact:
        # The numeral has its unit inside it: 一米八三.
        return source.words
    if figure.unit == SERIAL:
        return earlier.numeral
    return write_like(earlier.amount.low, figure.numeral)


RULE = Rule("figure-changed", Kind.QUANTITY, Message("A figure is not what it was"), (Attribute.FIGURE, NUMBER), _check)
