"""Flashbacks and dreams that last longer than a sentence, and where they end."""

from storygate.reader.page import Clause, Page
from storygate.story.claims import Telling

_LONGEST = 40
"""In paragraphs. A passage whose end is not found within that many keeps to its own paragraph."""
_DATELINE = r"那还?是[^，。\n]{1,5}年[之以]?前[^，。\n]{0,8}。(?=\n)"


def mark_passages(page: Page) -> None:
    for kind, telling in (("flashback", Telling.REMEMBERED), ("dream", Telling.DREAMED)):
        ends = [clause for clause, _, _ in page.cues(f"telling.ends.{kind}") if not clause.quoted]
        reached = 0
        for clause, _, _ in page.cues(f"telling.opens.{kind}"):
            if clause.quoted or clause.index < reached or page.negated(clause, clause.end - 1):
                continue
            end = next((each for each in ends if each.sentence > clause.sentence), None)
            if end and end.paragraph - clause.paragraph <= _LONGEST:
                reached = page.sentence(end)[0].index
            else:
                reached = _unclosed_end(page, clause)
            _tell(page.clauses[clause.index + 1 : reached], telling)
    _mark_dreams_woken_from(page)
    _mark_dated(page)


def _mark_dated(page: Page) -> None:
    """A paragraph that only names a time long past (那是三年前的冬天。) dates the next one."""
    if page.lexicon.language == "zh":
        for clause, _ in page.matches(_DATELINE):
            if not clause.quoted:
                _tell(page.clauses[clause.index + 1 : _unclosed_end(page, clause)], Telling.BACKSTORY)


def _unclosed_end(page: Page, opening: Clause) -> int:
    """An opening that ends its paragraph announces the next one."""
    index = page.sentence(opening)[-1].index + 1
    paragraph = page.clauses[index].paragraph if index < len(page.clauses) else -1
    while index < len(page.clauses) and page.clauses[index].paragraph == paragraph:
        index += 1
    return index


def _mark_dreams_woken_from(page: Page) -> None:
    """ "It was only a dream" reaches back to where the dreamer fell asleep, or else a few paragraphs."""
    awake = 0
    for waking, _, _ in page.cues("telling.only_a_dream"):
        if waking.telling is Telling.SUPPOSED or waking.quoted:
            continue
        first = waking.index
        asleep = page.lexicon.pattern("<telling.falls_asleep>")
        while (
            first > awake
            and page.clauses[first - 1].scene == waking.scene
            and waking.paragraph - page.clauses[first - 1].paragraph <= _LONGEST
        ):
            if asleep.search(page.clauses[first - 1].text) and page.clauses[first - 1].sentence < waking.sentence:
                break
            first -= 1
        else:
            first = next(
                each.index for each in page.clauses[first : waking.index + 1] if waking.paragraph - each.paragraph <= 3
            )
        _tell(page.clauses[first : page.sentence(waking)[0].index], Telling.DREAMED)
        awake = waking.index


def _tell(clauses: list[Clause], telling: Telling) -> None:
    for clause in clauses:
        if clause.telling in (Telling.NARRATED, Telling.SPOKEN, Telling.BACKSTORY):
            clause.telling, clause.told_from = telling, 0
