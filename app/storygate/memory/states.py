"""How people and things stand at a position, and what a chapter changed, in a line each."""

from collections.abc import Iterable, Iterator

from storygate.gate.describe import Line, describe
from storygate.gate.report import Report
from storygate.memory.lines import Remembered
from storygate.memory.phrasing import form, shortened
from storygate.story.bible import EntityKind
from storygate.story.book import NOWHERE
from storygate.story.claims import Attribute, Claim
from storygate.story.message import Message

_STATE = (
    Attribute.INJURY,
    Attribute.PLACE,
    Attribute.RANK,
    Attribute.FACTION,
    Attribute.AGE,
    Attribute.FIGURE,
    Attribute.TRAIT,
    Attribute.KIN,
)
_CHANGES = (
    Attribute.ALIVE,
    Attribute.INTACT,
    Attribute.INJURY,
    Attribute.HOLDER,
    Attribute.FACTION,
    Attribute.RANK,
    Attribute.SKILL,
    Attribute.FIGURE,
    Attribute.PLACE,
)
"""The most important first."""
_MOST_OF_A_KIND = 3
_MOST_FIGURES = 6
_MOST_HELD = 6
_MOST_GONE = 8
_MOST_CHANGES = 12
_LONGEST_VALUE = 40


def character_states(
    report: Report, people: Iterable[str], chapter: str, offset: int | None = None, *, dead: bool = True
) -> Iterator[Remembered]:
    book, bible, history = report.story.book, report.story.bible, report.history
    language, held = book.language, _holdings(report, chapter, offset)
    for person in people:
        life = history.at((Attribute.ALIVE, person, ""), chapter, offset)
        if life and life.value is False:
            facts, parts = [life], [line.value.render(language) for line in _lines(report, [life]) if dead]
        else:
            facts = [fact for attribute in _STATE for fact in _latest(report, attribute, person, chapter, offset)]
            facts = [fact for fact in facts if not _is_stale(report, fact, chapter, offset)]
            parts = [_labelled(report, line) for line in _lines(report, facts)]
            if things := sorted(held.get(person, ()), key=lambda fact: book.order(fact.span))[-_MOST_HELD:]:
                names = form(language, "comma").join(bible.name(fact.subject) for fact in things)
                parts.append(Message("has {items}", items=names).render(language))
                facts += things
        if parts:
            text = form(language, "labelled", label=bible.name(person), value=form(language, "semicolon").join(parts))
            yield Remembered(text, max((fact.span for fact in facts), key=book.order, default=NOWHERE))


def common_figures(report: Report, chapter: str, offset: int | None) -> str:
    """The latest figures that have no owner, such as a shop's takings."""
    lines = _lines(report, _latest(report, Attribute.FIGURE, "", chapter, offset))
    return form(report.story.book.language, "semicolon").join(_labelled(report, line) for line in lines)


def gone(report: Report, attribute: Attribute, chapter: str, offset: int | None) -> list[str]:
    """The names of the dead (ALIVE) or of the items that are no more (INTACT): the latest, and the best known."""
    history, story = report.history, report.story
    facts = (history.at((attribute, entity, ""), chapter, offset) for entity in story.bible.by_id)
    ended = [fact for fact in facts if fact and fact.value is False]
    ended.sort(key=lambda fact: story.book.order(fact.span), reverse=True)
    latest, older = ended[:_MOST_GONE], ended[_MOST_GONE:]
    older.sort(key=lambda fact: -len(history.writers.get((Attribute.PRESENT, fact.subject, ""), ())))
    return [story.bible.name(fact.subject) for fact in (*latest, *older[:_MOST_GONE])]


def _holdings(report: Report, chapter: str, offset: int | None) -> dict[str, list[Claim]]:
    """The HOLDER facts of the items that still exist, by holder."""
    held: dict[str, list[Claim]] = {}
    for item in report.story.bible.of_kind(EntityKind.ITEM):
        fact = report.history.at((Attribute.HOLDER, item.id, ""), chapter, offset)
        intact = report.history.at((Attribute.INTACT, item.id, ""), chapter, offset)
        if fact and fact.value and not (intact and intact.value is False):
            held.setdefault(str(fact.value), []).append(fact)
    return held


def changes_in(report: Report, chapter: str, offset: int | None = None) -> list[Remembered]:
    """What differs from the end of the chapter before, the most important first."""
    history = report.history
    writes = history.run(chapter).writes
    keys = sorted(
        (key for key in writes if key[0] in _CHANGES), key=lambda k: (_CHANGES.index(k[0]), writes[k][0][0], k)
    )
    changes = []
    for key in keys:
        before, after = history.before(key, history.positions[chapter]), history.at(key, chapter, offset)
        life = history.at((Attribute.ALIVE, key[1], ""), chapter, offset)
        if key[0] != Attribute.ALIVE and life and life.value is False:
            continue
        if after and _is_news(before, after):
            changes += [Remembered(text, after.span)] if (text := change_text(report, before, after)) else []
        elif before and not after and key[0] == Attribute.INJURY:
            changes += _recovery(report, chapter, before)
    return changes[:_MOST_CHANGES]


def _recovery(report: Report, chapter: str, wound: Claim) -> list[Remembered]:
    """A wound that has only faded with time is no news."""
    book, name = report.story.book, report.story.bible.name(wound.subject)
    told = [claim for claim in report.claims(chapter) if claim.key[:2] == wound.key[:2] and claim.value is None]
    return [
        Remembered(
            Message("{name} has recovered: {part}", name=name, part=line.label).render(book.language), claim.span
        )
        for claim in told[:1]
        for line in _lines(report, [wound])
    ]


def change_text(report: Report, before: Claim | None, after: Claim) -> str:
    """Empty for bookkeeping."""
    bible, language = report.story.bible, report.story.book.language
    line = describe(after, bible)
    if line is None:
        return ""
    earlier = describe(before, bible) if before and before.value not in (None, after.value) else None
    text = _labelled(report, line, earlier)
    if earlier and after.attribute in (Attribute.PLACE, Attribute.ALIVE):
        text = " → ".join(each.value.render(language) for each in (earlier, line))
    return form(language, "labelled", label=bible.name(after.subject), value=text) if after.subject else text


def _is_news(before: Claim | None, after: Claim) -> bool:
    if after.attribute == Attribute.PLACE:
        return bool(after.subject and after.value and before and before.value and before.value != after.value)
    if before is None:
        return after.value is not None and not (after.attribute == Attribute.ALIVE and after.value)
    return before.value != after.value


def _is_stale(report: Report, fact: Claim, chapter: str, offset: int | None) -> bool:
    """A place says nothing once its subject has gone on acting for some chapters in places unnamed."""
    seen = report.history.at((Attribute.PRESENT, fact.subject, ""), chapter, offset)
    positions = report.history.positions
    if fact.attribute != Attribute.PLACE or seen is None:
        return False
    return positions[seen.span.chapter] - positions[fact.span.chapter] > 1


def _latest(report: Report, attribute: str, subject: str, chapter: str, offset: int | None) -> list[Claim]:
    most = _MOST_FIGURES if attribute == Attribute.FIGURE else _MOST_OF_A_KIND
    facts = [fact for fact in report.history.facts(attribute, subject, chapter, offset) if fact.value is not None]
    return sorted(facts, key=lambda fact: report.story.book.order(fact.span))[-most:]


def _lines(report: Report, facts: Iterable[Claim]) -> list[Line]:
    return [line for fact in facts if (line := describe(fact, report.story.bible))]


def _labelled(report: Report, line: Line, earlier: Line | None = None) -> str:
    language = report.story.book.language
    values = (shortened(each.value.render(language), _LONGEST_VALUE) for each in (earlier, line) if each)
    return f"{line.label.render(language)} {' → '.join(dict.fromkeys(values))}"
