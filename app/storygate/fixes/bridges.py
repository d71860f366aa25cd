"""Candidates that insert the sentence the writer skipped: the journey, the handover, the recovery."""

import re
from collections.abc import Iterator

from storygate.fixes.model import Approach, Fix
from storygate.fixes.text import in_the_writers_script, text_fix
from storygate.gate.report import Report
from storygate.reader.lexicon import Lexicon
from storygate.story.bible import Bible, EntityKind
from storygate.story.book import Book, Edit, Span, language_of
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.findings import Finding
from storygate.story.message import Language, Message
from storygate.story.sentences import sentence_around

_SCRIPT_ACTION = re.compile(r"^\s*([△▲])", re.MULTILINE)


def bridges(finding: Finding, report: Report) -> Iterator[Fix]:
    if not finding.against or not finding.span.chapter:
        return
    book = report.story.book
    language = language_of(book.chapter(finding.span.chapter).text)
    needed = _missing_step(finding, report, language)
    if needed:
        name, values = needed
        sentence = Lexicon(language).data(f"bridges.{name}").format_map(values)
        edit = in_the_writers_script(
            _insertion(sentence[0].upper() + sentence[1:], finding.claim, book, language), book
        )
        yield text_fix(Approach.BRIDGE, Message("Insert “{sentence}”", sentence=edit.text.strip()), edit, book)


def _missing_step(finding: Finding, report: Report, language: Language) -> tuple[str, dict[str, str]] | None:
    bible = report.story.bible
    claim, fact = finding.claim, finding.against[0]
    name, old, new = (_called(entity, bible, language) for entity in (fact.subject, fact.value, claim.value))
    old_kind, new_kind = bible.kind_of(fact.value), bible.kind_of(claim.value)
    if fact.attribute == Attribute.PLACE and bible.kind_of(fact.subject) is EntityKind.CHARACTER:
        if new_kind is EntityKind.LOCATION:
            return "journey", {"name": name, "place": new}
        return "return", {"name": name}
    if fact.attribute == Attribute.HOLDER and new_kind is EntityKind.CHARACTER:
        alive = report.history.at((Attribute.ALIVE, str(fact.value), ""), claim.span.chapter, claim.span.start)
        values = {"item": _with_article(name, language), "giver": old, "taker": new}
        if old_kind is EntityKind.CHARACTER and (alive is None or alive.value):
            return "handover", values | {"taker": _called(claim.value, bible, language, as_object=True)}
        return "retrieval", values
    if fact.attribute == Attribute.INJURY and fact.value is not None:
        return "recovery", {"name": name}
    if fact.attribute == Attribute.FACTION and new_kind is EntityKind.FACTION:
        return "defection", {"name": name, "faction": _with_article(new, language)}
    return None


def _called(entity_id: object, bible: Bible, language: Language, *, as_object: bool = False) -> str:
    """A first-person narrator does not use their own name."""
    entity = bible.by_id.get(str(entity_id))
    if entity is None or not entity.narrator:
        return bible.name(entity_id)
    return "我" if language == "zh" else "me" if as_object else "I"


def _with_article(name: str, language: Language) -> str:
    return name if language == "zh" or name.lower().startswith("the ") else f"the {name}"


def _insertion(sentence: str, claim: Claim, book: Book, language: Language) -> Edit:
    """Before the sentence at fault; in speech or a script, as a paragraph before it."""
    text = book.chapter(claim.span.chapter).text
    line_start = text.rfind("\n", 0, claim.span.start) + 1
    line = text[line_start : claim.span.start]
    action = _SCRIPT_ACTION.search(text)
    if action or claim.speaker or claim.telling is Telling.SPOKEN:
        indent = line[: len(line) - len(line.lstrip())]
        return Edit(
            Span(claim.span.chapter, line_start, line_start), f"{indent}{action[1] if action else ''}{sentence}\n"
        )
    start = sentence_around(book, claim.span).start
    return Edit(Span(claim.span.chapter, start, start), sentence if language == "zh" else f"{sentence} ")
