"""How each clause is told: as fact, or as a question, plan, simile, dream, memory, report or rumour."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.story.claims import FACTUAL, Telling

_TELLINGS = {
    "condition": Telling.SUPPOSED,
    "belief": Telling.SUPPOSED,
    "simile": Telling.SUPPOSED,
    "plan": Telling.PLANNED,
    "dream": Telling.DREAMED,
    "memory": Telling.REMEMBERED,
    "other_life": Telling.SUPPOSED,
    "past": Telling.BACKSTORY,
    "rumour": Telling.RUMOURED,
    "lie": Telling.DENIED,
}
_VERSE = re.compile(r"(?<![^\n“： ])(?:(?:\w{7}[，；]\w{7}[。；！？]\s*){2,}|(?:\w{5}[，；]\w{5}[。；！？]\s*){3,})")
_DATING = ("past", "other_life")
_IN_THE_MIND = ("plan", "belief", "memory")
_REACH = 40
"""The most clauses that one word governs."""


def mark_tellings(page: Page) -> None:
    meanings = page.lexicon.meanings("telling.cues")
    for clause, start, end in page.cues("telling.cues"):
        cue = meanings[page.text[start:end]]
        if cue == "none" or _is_idle(page, cue, clause, start, end):
            continue
        if _tell(clause, _TELLINGS[cue]):
            clause.told_from = 0 if cue in _DATING else start
        if cue != "simile":
            whole = _dates_paragraph(page, clause) if cue in _DATING else cue == "memory" and _is_anecdote(page, clause)
            for later in _governed(page, clause, whole):
                if cue in _IN_THE_MIND and not whole and _acts_on_it(page, later):
                    break
                _tell(later, _TELLINGS[cue])
    for clause, _ in page.matches(page.lexicon.data("telling.patterns.question")):
        _tell(clause, Telling.SUPPOSED)
    for clause, start, _ in page.cues("telling.awaits"):
        if clause.quoted and start == clause.start:
            for each in (clause, *_governed(page, clause)):
                _tell(each, Telling.PLANNED)
    _mark_verse(page)
    _mark_reports(page)
    _mark_media(page)


def _is_idle(page: Page, cue: str, clause: Clause, start: int, end: int) -> bool:
    """The word starts inside a name (陆迟早已), or governs only a phrase: 像豹子一样扑上去, 昨天买的剑."""
    pattern = page.lexicon.named_pattern
    if any(each.start <= start < each.end and each.form == "name" for each in clause.mentions):
        return True
    if cue == "simile":
        return bool(pattern("telling.patterns.closed_simile").match(page.text, end, clause.end))
    if page.lexicon.language == "zh" and pattern("telling.patterns.deadline").search(
        page.text, max(clause.start, start - 3), end
    ):
        return True
    if cue in (*_DATING, "memory", "rumour", "dream"):
        return bool(pattern("telling.patterns.attribute").match(page.text, end, clause.end)) and (
            cue in _DATING or page.text[end] == "的"
        )
    return cue == "plan" and bool(pattern("telling.patterns.counted").search(page.text, clause.start, start))


def _acts_on_it(page: Page, clause: Clause) -> bool:
    """她想起师父的话，从怀里掏出玉佩: she really does."""
    return (
        page.lexicon.language == "zh"
        and not clause.quoted
        and bool(page.lexicon.named_pattern("telling.patterns.acts_on_it").match(clause.text))
    )


def _dates_paragraph(page: Page, clause: Clause) -> bool:
    """A sentence that opens with a time long past takes the rest of its paragraph there."""
    opens = not clause.quoted and page.previous(clause) is None
    return opens and bool(page.lexicon.named_pattern("telling.patterns.long_past").match(clause.text))


def _is_anecdote(page: Page, clause: Clause) -> bool:
    """A memory of one occasion runs on through its paragraph: 他想起小时候，有一回…"""
    sentence = page.text[clause.start : page.sentence(clause)[-1].end]
    return not clause.quoted and bool(page.lexicon.find("telling.occasions", sentence))


def _tell(clause: Clause, telling: Telling) -> bool:
    """What is already unreal stays so: a memory within a dream is a dream."""
    if clause.telling not in FACTUAL or (clause.telling is Telling.REMEMBERED and telling in FACTUAL):
        return False
    clause.telling = Telling.REMEMBERED if clause.quoted and telling is Telling.BACKSTORY else telling
    return True


def _governed(page: Page, clause: Clause, whole_paragraph: bool = False) -> Iterator[Clause]:
    present = page.lexicon.named_pattern("telling.patterns.back_to_now")
    for index in range(clause.index + 1, min(clause.index + _REACH, len(page.clauses))):
        later = page.clauses[index]
        beyond = later.paragraph != clause.paragraph if whole_paragraph else later.sentence != clause.sentence
        if beyond or (clause.quoted and not later.quoted) or present.match(later.text):
            return
        yield later


def _mark_verse(page: Page) -> None:
    """A poem comments on the story, and is no part of its present."""
    if page.lexicon.language == "zh":
        for poem in _VERSE.finditer(page.text):
            for line in page.between(*poem.span()):
                _tell(line, Telling.REMEMBERED)


def _mark_reports(page: Page) -> None:
    """Speech without quotes: 他说孟九死了; The queen was dead, he said."""
    reports = page.lexicon.named_pattern("telling.patterns.reports")
    for clause, start, end in page.cues("telling.reports"):
        if clause.telling is not Telling.NARRATED or clause.part or not reports.match(page.text, start):
            continue
        if end < clause.end:
            clause.telling, clause.told_from = Telling.SPOKEN, end
        elif _has_quote(page, clause):
            continue
        tag = end == clause.end and page.lexicon.language == "en"
        for other in page.sentence(clause) if tag else _governed(page, clause):
            if other.telling is Telling.NARRATED and other is not clause:
                other.telling = Telling.SPOKEN


def _has_quote(page: Page, clause: Clause) -> bool:
    near = page.clauses[max(0, clause.index - 3) : clause.index + 4]
    return any(each.quoted and each.paragraph == clause.paragraph for each in near)


def _mark_media(page: Page) -> None:
    """From the word to its sentence's end, and through the speech that it brings in."""
    media = page.lexicon.meanings("telling.media")
    for clause, start, end in page.cues("telling.media"):
        if clause.quoted or clause.part:
            continue
        subject = clause.subject_mention
        held = subject and subject.end <= start and page.text[subject.end : start] not in ("的", "'s ", "在", "从")
        covered = [
            *([] if held else [clause]),
            *(each for each in _governed(page, clause) if not held or each.subject != clause.subject),
        ]
        index = (covered[-1] if covered else clause).index + 1
        while (
            index < len(page.clauses)
            and page.clauses[index].quoted
            and page.clauses[index].paragraph == clause.paragraph
        ):
            covered.append(page.clauses[index])
            index += 1
        for each in covered:
            each.medium = media[page.text[start:end]]
