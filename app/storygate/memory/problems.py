"""Runs the facts validator on the lists that the writer has entered, against all that comes before them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from storygate.gate.report import Report
from storygate.gate.tracking.wounds import named
from storygate.memory.episode_facts import WrittenFacts
from storygate.memory.facts import fact_texts
from storygate.memory.identity import Same
from storygate.memory.phrasing import form
from storygate.memory.validator import Problem, consistency_problems, structure_problems
from storygate.memory.written import Prequel
from storygate.story.claims import Attribute, Key

_Lists: TypeAlias = Mapping[str, Sequence[str]]
_Established: TypeAlias = tuple[int, str, str]
"""The chapter's position, the category and the entry."""

_CHAPTERS_READ = 2
_REVEALS_KEPT = 60


@dataclass(frozen=True)
class _Case:
    """Equal cases have the same problems, so a save validates only the lists that it can have affected."""

    written: int
    """A hash of this chapter's lists and of all those entered before."""
    established: tuple[_Established, ...]
    sources: tuple[object, ...]
    chapter: str
    report: list[Report] = field(compare=False)
    """Emptied on use, so that the cache holds no old report."""


def facts_problems(report: Report) -> Iterator[tuple[str, Problem]]:
    """Each problem with its chapter, in reading order."""
    book, decisions = report.story.book, report.story.decisions
    written, prequel = 0, Same(decisions.of(Prequel))
    for facts in _entered(report):
        position = book.positions[facts.chapter]
        written = hash((written, position, facts))
        previous = book.chapters[max(0, position - _CHAPTERS_READ) : position]
        sources = (
            prequel,
            *(Same(report.claims(chapter.id)) for chapter in previous),
            *(each.text for each in previous),
        )
        case = _Case(written, tuple(_established(report, facts)), sources, facts.chapter, [report])
        yield from ((facts.chapter, problem) for problem in _problems(case))


def _entered(report: Report) -> list[WrittenFacts]:
    positions = report.story.book.positions
    entered = (facts for facts in report.story.decisions.of(WrittenFacts) if facts.chapter in positions)
    return sorted(entered, key=lambda facts: positions[facts.chapter])


@lru_cache(maxsize=4096)
def _problems(case: _Case) -> tuple[Problem, ...]:
    report = case.report.pop()
    book = report.story.book
    position = book.positions[case.chapter]
    entered: dict[int, _Lists] = {book.positions[facts.chapter]: facts.lists() for facts in _entered(report)}
    lists = entered[position]
    # The writer's list for a chapter replaces what was read there.
    earlier: list[tuple[int, _Lists]] = [
        (at, {category: [entry]}) for at, category, entry in case.established if category not in entered.get(at, ())
    ]
    for at in range(max(0, position - _CHAPTERS_READ), position):
        entered[at] = {str(name): texts for name, texts in fact_texts(report, book.chapters[at].id).items()}
    earlier += [(at, each) for at, each in entered.items() if at < position]
    inherited = [
        {str(name): each for name, each in one.facts.items()} for one in report.story.decisions.single(Prequel).episodes
    ]
    episodes = [*inherited, *(each for _, each in sorted(earlier, key=itemgetter(0)))]
    return (*structure_problems(lists), *consistency_problems(lists, episodes))


def _established(report: Report, facts: WrittenFacts) -> Iterator[_Established]:
    """What the whole book's claims say about those whom the lists name, worded as entries."""
    story, history = report.story, report.history
    text = " ".join(entry for entries in facts.lists().values() for entry in entries).lower()
    for entity in story.bible.by_id.values():
        for name in [name for name in entity.spellings if name.lower() in text]:
            # Obtaining it in this very chapter's prose counts too.
            if history.at((Attribute.HOLDER, entity.id, ""), facts.chapter):
                yield -1, "items", form(story.book.language, "obtained", item=name)
            for slot in sorted(history.slots.get((Attribute.INJURY, entity.id), ())):
                yield from _wound(report, (Attribute.INJURY, entity.id, slot), name, facts.chapter)
    reveals = sorted(
        history.facts(Attribute.REVEAL, "", facts.chapter, -1), key=lambda fact: story.book.order(fact.span)
    )
    for reveal in reveals[-_REVEALS_KEPT:]:
        yield story.book.order(reveal.span)[0], "reveals", str(reveal.value)


def _wound(report: Report, key: Key, name: str, chapter: str) -> Iterator[_Established]:
    """As the prose leaves it at the chapter's end, since a recovery that is narrated there is no fault."""
    history, language = report.history, report.story.book.language
    runs = [run for run in history.writers[key] if run <= history.positions[chapter]]
    told = [fact for run in runs for _, fact in history.runs[run].writes[key] if fact]
    if not told:
        return
    part = "" if key[2] in ("", "body") else named(told[-1])
    if history.at(key, chapter) is None:
        yield runs[-1] - 1, "injuries", form(language, "healed", name=name, part=part or form(language, "wound"))
    elif history.before(key, history.positions[chapter]):
        yield runs[-1] - 1, "injuries", form(language, "wounded" if part else "hurt", name=name, part=part)
