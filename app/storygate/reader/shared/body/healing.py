"""Reads recoveries, and the skips of time in which wounds heal."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.body.harms import CLOSE
from storygate.reader.shared.body.limbs import limbs_in
from storygate.reader.shared.body.portraits import rivals
from storygate.reader.shared.owners import owner_of
from storygate.reader.shared.reality import is_real
from storygate.reader.shared.surroundings import has, nearby, reach_back, reach_on, words_in
from storygate.story.body import HEALING_TIME
from storygate.story.claims import Attribute, Claim, Telling

_NEAR = 8
_UNFINISHED = r"没|[吗么]|[一二三四五六七八]成|一?[些点半]|大半|科|训练|中心|医院"
"""After a word of healing: 伤好了没有, 好了七成, 康复科."""


def healings(page: Page) -> Iterator[Claim]:
    yield from _aids_put_away(page)
    for clause, start, end in page.cues("wounds.healed"):
        first, last = reach_back(page, clause, start), reach_on(page, clause, end)
        limbs = limbs_in(page, clause, first, last)
        close = CLOSE[page.lexicon.language] * 2
        limbs = [limb for limb in limbs if max(limb.start - end, start - limb.end) <= close]
        if page.lexicon.language == "en" and page.text[start:end].endswith(" off"):
            limbs = []  # A cast comes off in healing; an arm does not.
        aided = page.lexicon.meanings("wounds.aids").get(page.text[start:end], "")
        if not (
            limbs or aided or has(page, "wounds.ailments", first, last) or has(page, "wounds.recovers", first, last)
        ):
            continue
        if not is_real(page, clause, start) or has(page, "wounds.not_yet", first, start):
            continue
        if page.lexicon.pattern(_UNFINISHED).match(page.text, end) or _is_bravado(page, clause, start, end):
            continue
        at = limbs[0].start if limbs else start
        owner, slot = owner_of(page, clause, at), limbs[0].part.slot if limbs else aided
        subjects = (
            [owner.id] if owner else [m.entity for other in nearby(page, clause, 1, 2) for m in characters(other)]
        )
        # To heal one too many costs less than to leave the right one hurt.
        others = rivals(page, clause, at, owner) if limbs and not (owner and owner.named) else ()
        for subject in dict.fromkeys((*subjects, *others)):
            sure = bool(owner and owner.id == subject)
            yield page.claim(clause, Attribute.INJURY, subject, None, slot=slot, event=True, sure=sure)


def _is_bravado(page: Page, clause: Clause, start: int, end: int) -> bool:
    return clause.telling is Telling.SPOKEN and page.text[start:end] in page.lexicon.words("wounds.bravado")


def _aids_put_away(page: Page) -> Iterator[Claim]:
    """ "The cast came off in June" names no owner, so it frees whoever is near."""
    for clause, start, end in page.cues("wounds.supports"):
        first, last = reach_back(page, clause, start), reach_on(page, clause, end)
        removals = words_in(page, "wounds.removed", first, last)
        if removals and is_real(page, clause, start) and not has(page, "wounds.not_yet", first, removals[0][1]):
            near = [clause] if characters(clause) else page.clauses[max(0, clause.index - _NEAR) : clause.index + _NEAR]
            for person in dict.fromkeys(each.entity for other in near for each in characters(other)):
                yield page.claim(clause, Attribute.INJURY, person, None, event=True, sure=False)


def skips(page: Page) -> Iterator[Claim]:
    """In Chinese a skip opens its clause: further on, the words tell how long something took."""
    for clause, start, end in page.cues("wounds.time"):
        opens = page.lexicon.language == "en" or start - clause.start <= 2 * CLOSE["zh"]
        if opens and not clause.quoted and clause.telling is Telling.NARRATED:
            yield page.claim(clause, HEALING_TIME, "", page.meaning("wounds.time", start, end))
