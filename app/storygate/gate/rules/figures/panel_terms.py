"""A panel pays another reward than it offered, charges another price than it listed, or re-rates a weapon."""

from collections.abc import Iterator

from storygate.gate.registry import Rule
from storygate.gate.state import State
from storygate.gate.tracking.figures import journal
from storygate.story.claims import Attribute, Claim
from storygate.story.figures import LISTED, OFFERED, PAID_OUT, RATING, Figure, Mark, Role
from storygate.story.findings import Finding, Kind, Severity
from storygate.story.message import Message
from storygate.story.numerals import write_like

_WORDS_OF_A_NAME = 2


def _check(claim: Claim, state: State) -> Iterator[Finding]:
    figure = claim.detail
    if not isinstance(figure, Figure) or Mark.PANEL not in figure.marks or not figure.amount.exact:
        return
    is_purchase = figure.role is Role.SPENT and not figure.marks & (Mark.PERHAPS | Mark.OTHER)
    if not is_purchase and figure.term not in (PAID_OUT, RATING, LISTED):
        return
    entries = [e for e in journal(figure.unit, state) if e.slot == claim.slot and Mark.PANEL in e.detail.marks]
    source = {PAID_OUT: _offer, LISTED: _last_price}.get(figure.term, _listing)(claim, entries)
    if source and source.detail.amount.exact:
        message = Message(
            "The panel gives {found}, but it said {earlier} before.", found=claim.words, earlier=source.words
        )
        right = write_like(source.detail.amount.low, figure.numeral)
        yield RULE.finding(claim, message, source, severity=Severity.WARNING, right=right)


def _offer(claim: Claim, entries: list[Claim]) -> Claim | None:
    """The one reward that is still open, if it is not the one paid."""
    quests = [entry for entry in entries if entry.detail.term in (OFFERED, PAID_OUT)]
    offers = [entry for entry in quests if entry.detail.term == OFFERED]
    paid = [entry for entry in quests if entry.detail.term == PAID_OUT]
    if not offers or quests[-1] is not offers[-1] or any(offer.value == claim.value for offer in offers):
        return None
    settled = {entry.value for entry in paid}
    return offers[-1] if all(offer.value in settled for offer in offers[:-1]) else None


def _last_price(claim: Claim, entries: list[Claim]) -> Claim | None:
    """A price that has changed before is one that changes."""
    prices = [
        entry for entry in entries if entry.detail.term == LISTED and entry.detail.counted == claim.detail.counted
    ]
    values = {entry.value for entry in prices}
    return (
        prices[0] if len(values) == 1 and claim.value not in values and Mark.OTHER not in claim.detail.marks else None
    )


def _listing(claim: Claim, entries: list[Claim]) -> Claim | None:
    figure: Figure = claim.detail
    own_words = {word for word in figure.setting.sentence if len(word) > 1 and word not in claim.slot}
    listed = [
        entry
        for entry in entries
        if (
            entry.detail.term == RATING
            if figure.term
            else entry.detail.role is Role.STATED or entry.detail.term == LISTED
        )
        and entry.detail.amount.low > 0
        and len(own_words.intersection(entry.detail.setting.sentence)) >= _WORDS_OF_A_NAME
    ]
    # Several may be bought at once.
    if len(listed) != 1 or figure.amount.low % listed[0].detail.amount.low == 0:
        return None
    return listed[0]


RULE = Rule("panel-terms", Kind.QUANTITY, Message("A panel goes back on its own figure"), (Attribute.FIGURE,), _check)
