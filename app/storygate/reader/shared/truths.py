"""Statements on the questions that stories turn on: how someone died, who did it, what is genuine."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.stage import narrator_of
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.truths import DECLARED_LIST, DECLARED_WORDS, VERDICT, Verdict

_NEAR = {"zh": 8, "en": 24}
_IS = {
    "zh": r"(?:人|者)?(?:其实|根本|从来|果然|竟然?|居然|原来|并|绝|就|正|才|便)*不?(?:是|非)(?:那个|真正的)?",
    "en": r" (?:was|is|had been)(?: not| never)? ",
}


def read_truths(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues(DECLARED_LIST):
        words = page.original[start:end].lower()
        if (telling := page.telling_at(clause, start)) in FACTUAL:
            yield page.claim(clause, DECLARED_WORDS, "", True, slot=words, focus=(start, end), telling=telling)
    for table, subject_of in (("deaths", _deceased), ("blood", _child), ("genuine", _item), ("mishaps", _incident)):
        for clause, start, end in page.cues(f"truths.{table}"):
            if subject := subject_of(page, clause, start, end):
                answer = page.meaning(f"truths.{table}", start, end)
                yield from _verdict(page, clause, subject, table, answer, (start, end))
    for clause, start, end in page.cues("truths.culprits"):
        role = page.meaning("truths.culprits", start, end)
        for person in filter(None, (page.before(clause, start), page.after(clause, end))):
            gap = page.text[min(person.end, end) : max(person.start, start)]
            if person.sure and page.lexicon.pattern(_IS[page.lexicon.language]).fullmatch(gap):
                yield from _verdict(page, clause, "", role, person.entity, (person.start, person.end), gap)


def _verdict(
    page: Page, clause: Clause, subject: str, question: str, answer: str, focus: tuple[int, int], gap: str | None = None
) -> Iterator[Claim]:
    sentence = page.sentence(clause)
    first, last = sentence[0].start, sentence[-1].end
    if (
        clause.telling not in FACTUAL
        or page.has_word("truths.doubts", first, clause.end)
        or page.intended(clause, focus[0])
    ):
        return
    before = page.text[max(clause.start, focus[0] - _NEAR[page.lexicon.language]) : focus[0]] if gap is None else gap
    verdict = Verdict(not page.lexicon.find("truths.denials", before), page.has_word("truths.reveals", first, last))
    yield page.claim(
        clause, VERDICT, subject, answer, slot=question, words=page.original[slice(*focus)], detail=verdict
    )
    if verdict.revealed and verdict.affirmed and clause.telling is not Telling.REMEMBERED:
        said = page.original[clause.start : clause.end]
        yield page.claim(clause, Attribute.REVEAL, "", said, slot=f"{question} {subject}", event=True, words=said)


def _deceased(page: Page, clause: Clause, start: int, end: int) -> str | None:
    """Only where the clause is about the manner itself: "X was murdered", not "X murdered Y"."""
    if page.after(clause, end):
        return None
    text = page.text[clause.start : start]
    if not page.lexicon.pattern(r"是|乃|并非|\b(?:was|had|been)\b").search(text) and "死于" not in page.text[start:end]:
        return None
    if kin := page.lexicon.find("gist.kin", text):
        owner = page.possessor(clause, clause.start + kin[0][0])
        whose = owner.entity if owner else clause.speaker or narrator_of(page)
        return whose and f"{whose}@{page.lexicon.meanings('gist.kin')[text[slice(*kin[0])]]}"
    return clause.subject if clause.subject_sure else None


def _child(page: Page, clause: Clause, start: int, end: int) -> str | None:
    people = [each.entity for each in characters(clause) if each.sure]
    stated = page.lexicon.pattern(r"是|并非|\b(?:was|is)\b").search(page.text, clause.start, start)
    return "+".join(sorted(people)) if stated and len(set(people)) == len(people) == 2 else None


def _item(page: Page, clause: Clause, start: int, end: int) -> str | None:
    item = page.before(clause, start, EntityKind.ITEM)
    linked = item and page.lexicon.pattern(r"[^，]{0,4}是|[^，]{0,4}并非| (?:was|is)\b").match(page.text, item.end, end)
    return item.entity if item and linked else None


def _incident(page: Page, clause: Clause, start: int, end: int) -> str | None:
    text = page.text[page.sentence(clause)[0].start : start]
    named = page.lexicon.find("truths.incidents", text)
    if not named or not page.lexicon.pattern(r"是|并非|\b(?:was|been)\b").search(page.text, clause.start, start):
        return None
    return "@" + page.lexicon.meanings("truths.incidents")[text[slice(*named[-1])]]
