"""Mends the lists of facts across many chapters at once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from storygate.gate.report import Report
from storygate.memory.episode_facts import LONGEST_FACT, MOST_IN_ALL, MOST_PER_CATEGORY, Category
from storygate.memory.facts import fact_texts, within
from storygate.memory.phrasing import form, shortened
from storygate.memory.problems import facts_problems
from storygate.memory.validation.entries import Entry
from storygate.memory.validation.wounds import wound_in
from storygate.memory.validator import Problem
from storygate.memory.written import MemorySettings, written_facts
from storygate.story.book import language_of
from storygate.story.message import Message
from storygate.story.snapshot import Change


class Repair(NamedTuple):
    chapter: str
    problem: Message
    remedy: Message
    category: Category | None = None
    """None where the lists only have to be brought within their limits."""
    old: str = ""
    new: str = ""
    """With no `old` an entry is added, and with no `new` one is removed."""


def repairs_for(report: Report) -> list[Repair]:
    """One for each problem that the validator finds."""
    return [_repair(chapter, problem) for chapter, problem in facts_problems(report)]


def rewordings(report: Report, chapter: str, old: str, new: str) -> Iterator[Repair]:
    """Puts `new` for `old` in each of the chapter's facts, derived or entered: a light wound made a grave one."""
    for category, texts in fact_texts(report, chapter).items():
        for text in (text for text in texts if old in text):
            problem = Message("It reads “{entry}”.", entry=text)
            yield _replacing(chapter, problem, category, text, text.replace(old, new).strip())


def repaired(report: Report, repairs: Iterable[Repair]) -> Change:
    """A list that is touched becomes the writer's."""
    by_chapter: dict[str, list[Repair]] = {}
    for repair in repairs:
        by_chapter.setdefault(repair.chapter, []).append(repair)
    return Change(
        put=tuple(
            written_facts(report.story, chapter).model_copy(update=_mended(report, chapter, each))
            for chapter, each in by_chapter.items()
        )
    )


def _mended(report: Report, chapter: str, repairs: list[Repair]) -> dict[str, tuple[str, ...]]:
    owned = {*written_facts(report.story, chapter).lists(), *(repair.category for repair in repairs)}
    lists = {name: list(texts) for name, texts in fact_texts(report, chapter).items() if name in owned}
    for repair in repairs:
        if repair.category:
            entries = lists[repair.category]
            changed = (
                [repair.new if each == repair.old else each for each in entries]
                if repair.old
                else [repair.new, *entries]
            )
            lists[repair.category] = list(dict.fromkeys(filter(None, changed)))
    if any(repair.category is None for repair in repairs):
        lists = {category: entries[:MOST_PER_CATEGORY] for category, entries in lists.items()}
        lists = within(lists, MOST_IN_ALL, report.story.decisions.single(MemorySettings).priority)
    return {category: tuple(entries) for category, entries in lists.items()}


def _repair(chapter: str, problem: Problem) -> Repair:
    category = cast(Category, problem.category)
    if problem.code == "facts-wound":
        wound = wound_in(Entry(problem.earlier))
        language = language_of(problem.earlier)
        start = problem.earlier.lower().find(wound.person)
        name = problem.earlier[start : start + len(wound.person)] if start >= 0 else wound.person
        part = form(language, "space").join(filter(None, (wound.side, wound.part))) or form(language, "wound")
        return _adding(chapter, problem, "injuries", form(language, "healed", name=name, part=part))
    if problem.code == "facts-item":
        item = str(dict(problem.message.arguments)["item"])
        return _adding(chapter, problem, "items", form(language_of(problem.entry), "obtained", item=item))
    if not problem.entry:
        return Repair(chapter, problem.message, Message("Keep the first entries, and those of the highest priority."))
    too_long = problem.code == "facts-structure" and len(problem.entry) > LONGEST_FACT
    return _replacing(
        chapter, problem.message, category, problem.entry, shortened(problem.entry, LONGEST_FACT) if too_long else ""
    )


def _adding(chapter: str, problem: Problem, category: Category, entry: str) -> Repair:
    return Repair(chapter, problem.message, Message("Add “{entry}”.", entry=entry), category, new=entry)


def _replacing(chapter: str, problem: Message, category: Category, old: str, new: str) -> Repair:
    remedy = Message("Change it to “{entry}”.", entry=new) if new else Message("Remove “{entry}”.", entry=old)
    return Repair(chapter, problem, remedy, category, old, new)
