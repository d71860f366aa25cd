"""Who is told what, who is said not to know it, and who hears of a hiding place."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.gist import gist_of
from storygate.story.claims import NARRATION, Claim, Telling
from storygate.story.truths import HIDING_PLACE, IGNORANT, LEARNED

_PLACE = {
    "zh": r"(?:了|那|这|[\u3400-\u9fff]{1,4}的)*([\u3400-\u9fff]{2,4}?)(?:里|底下|下面|下|后|中|内|夹层)",
    "en": r" (?:\w+'s |the |my |his |her )*(\w+)",
}
_SECRECY_REACH = 120


def read_knowledge(page: Page) -> Iterator[Claim]:
    for name in ("tells", "learns"):
        for clause, start, end in page.cues(f"truths.{name}"):
            hearer = page.after(clause, end) if name == "tells" else None
            who = hearer.entity if hearer and hearer.start <= end + 1 else clause.subject if name == "learns" else None
            if who and page.telling_at(clause, start) in NARRATION:
                yield from _about(page, clause, LEARNED, who, (start, end))
    for clause, start, end in page.cues("truths.ignorant"):
        # In "the first I'd heard of it" the one who does not know stands inside the phrase.
        # In "nobody had told Ann" they come just after it.
        reach = end + 2 if page.text.endswith(" told", 0, end) and page.text[start : start + 2] == "no" else end
        inside = next((each for each in clause.mentions if start <= each.start < reach and each.sure), None)
        who = inside.entity if inside else clause.subject if clause.subject_sure and reach == end else None
        if who and clause.telling in NARRATION:
            yield from _about(page, clause, IGNORANT, who, (start, end))
    for clause, _, end in page.cues("truths.hides"):
        place = page.lexicon.pattern(_PLACE[page.lexicon.language]).match(page.text, end, clause.end)
        if place and clause.speaker and clause.speaker_sure and clause.telling is Telling.SPOKEN:
            secret = page.has_word("truths.secrecy", clause.start - _SECRECY_REACH, clause.end + _SECRECY_REACH)
            hearers = _in_earshot(page, clause) if secret else None
            yield page.claim(clause, HIDING_PLACE, "", clause.speaker, slot=place[1], words=place[1], detail=hearers)


def _about(page: Page, clause: Clause, attribute: str, who: str, cue: tuple[int, int]) -> Iterator[Claim]:
    following = [each for each in page.sentence(clause) if each.index >= clause.index]
    clauses = following[:3] if attribute == LEARNED else [clause]
    gist = gist_of(page, clauses, [(clause.start, cue[1])])
    others = frozenset(each.entity for part in clauses for each in part.mentions if each.start >= cue[1]) - {who}
    if gist.words:
        slot = " ".join(sorted(gist.words))
        yield page.claim(clause, attribute, who, True, slot=slot, detail=gist._replace(names=others))


def _in_earshot(page: Page, clause: Clause) -> frozenset[str]:
    """Those who speak nearby, and those named in the paragraph or the one before."""
    near = [
        each
        for each in page.between(clause.start - _SECRECY_REACH, clause.end + _SECRECY_REACH)
        if each.scene == clause.scene
    ]
    talking = {
        who for each in near for who in (each.speaker, each.addressee) if who and each.paragraph <= clause.paragraph + 1
    }
    around = (each for each in near if 0 <= clause.paragraph - each.paragraph <= 1)
    return frozenset(talking | {each.entity for part in around for each in characters(part)})
