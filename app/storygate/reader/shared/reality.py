"""Whether what stands at a point of a clause is told as fact."""

import re

from storygate.reader.page import Clause, Page
from storygate.reader.shared.surroundings import has, reach_back, reach_on, sentence_around, words_in
from storygate.story.claims import FACTUAL, Telling

_SIMILE_CLOSED = re.compile(r"[^若要果假]*(?:像.{1,8}一[样般]|似的)")


def told(page: Page, clause: Clause, start: int) -> Telling:
    """What stands before the "if", "like" or "dreamed" of a clause is plain fact."""
    compared = clause.telling is Telling.SUPPOSED and has(page, "body.similes", start, reach_on(page, clause, start))
    closed = clause.telling is Telling.SUPPOSED and _simile_end(page, clause, start) > reach_back(page, clause, start)
    if start < clause.told_from or compared or closed:
        return Telling.SPOKEN if clause.quoted else Telling.NARRATED
    return clause.telling


def is_real(page: Page, clause: Clause, start: int) -> bool:
    """Told as a fact, and with no "as if" or "nearly" before this point."""
    if told(page, clause, start) not in FACTUAL:
        return False
    found = words_in(page, "body.unreal", _simile_end(page, clause, start), start)
    return all(page.text[first:last] in page.lexicon.words("body.unreal.lookalikes") for first, last in found)


def _simile_end(page: Page, clause: Clause, start: int) -> int:
    """What follows 像猫一样 or 猫儿似的 is no part of the simile."""
    first = reach_back(page, clause, start)
    closed = _SIMILE_CLOSED.match(page.text, first, start) if page.lexicon.language == "zh" else None
    return closed.end() if closed else first


def is_negated(page: Page, clause: Clause, start: int) -> bool:
    """Denied, or only intended."""
    return page.negated(clause, start) or page.intended(clause, start)


def as_presupposed(page: Page, clause: Clause) -> Telling:
    """A question takes its figures and titles for granted: 那八万是白给的？"""
    if clause.telling is not Telling.SUPPOSED or not clause.quoted:
        return clause.telling
    sentence = sentence_around(page, clause)
    asks = page.text[sentence[-1].end : sentence[-1].end + 1] in ("？", "?")
    supposes = page.lexicon.pattern("<figures.supposes>").search(page.text, sentence[0].start, clause.end)
    return Telling.SPOKEN if asks and not supposes else clause.telling
