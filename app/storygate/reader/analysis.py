"""Text to clauses: the steps of the analysis, in order."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from storygate.manuscript.notes import note_spans
from storygate.reader.clauses import split
from storygate.reader.en.discourse.following import follow_english
from storygate.reader.en.syntax import EnglishSyntax
from storygate.reader.epithets import epithets
from storygate.reader.gender import genders, leanings
from storygate.reader.lexicon import Lexicon
from storygate.reader.names import Names
from storygate.reader.normal import normalised
from storygate.reader.page import Mention, Page
from storygate.reader.passages import mark_passages
from storygate.reader.scenes import mark_scenes
from storygate.reader.script.layout import is_script, mark_lines, with_labels_apart
from storygate.reader.telling import mark_tellings
from storygate.reader.zh.discourse.following import follow_chinese
from storygate.reader.zh.short_names import is_old_vernacular, short_names
from storygate.reader.zh.syntax import ChineseSyntax
from storygate.story.bible import Bible, EntityKind
from storygate.story.book import language_of


class Analyser:
    def __init__(self, bible: Bible, own_words: Mapping[str, Iterable[str]]) -> None:
        self._languages = {
            "zh": _Language(bible, Lexicon("zh", own_words)),
            "en": _Language(bible, Lexicon("en", own_words)),
        }

    def analyse(self, chapter: str, text: str, idle_aliases: frozenset[tuple[str, str]] = frozenset()) -> Page:
        return self._languages[language_of(text)].analyse(chapter, text, idle_aliases)


def _without_notes(text: str) -> str:
    for start, end in note_spans(text):
        text = text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
    return text


def _opens_speech(page: Page, start: int, end: int) -> bool:
    clause = page.clause_at(start)
    return bool(clause and (clause.quoted or page.script) and clause.start == start and end < clause.end)


class _Language:
    """Builds nothing until a chapter in its language is read."""

    def __init__(self, bible: Bible, lexicon: Lexicon) -> None:
        self._bible = bible
        self._lexicon = lexicon
        narrators = [entity.id for entity in bible.by_id.values() if entity.narrator]
        self._narrator = narrators[0] if len(narrators) == 1 else None
        # Writers list the hero first, and so does discovery.
        self._protagonist = next((person.id for person in bible.of_kind(EntityKind.CHARACTER)), None)

    @cached_property
    def _names(self) -> Names:
        return Names(self._bible, self._lexicon)

    @cached_property
    def _syntax(self) -> ChineseSyntax | EnglishSyntax:
        return (ChineseSyntax if self._lexicon.language == "zh" else EnglishSyntax)(self._lexicon)

    @cached_property
    def _leanings(self) -> dict[str, float]:
        return leanings(self._bible, self._lexicon)

    def analyse(self, chapter: str, original: str, idle_aliases: frozenset[tuple[str, str]]) -> Page:
        language = self._lexicon.language
        text = normalised(_without_notes(original), language) + "\n"
        script = language == "zh" and is_script(text)
        clauses = split(with_labels_apart(text) if script else text, language)
        page = Page(chapter, original, text, clauses, self._bible, self._lexicon, script)
        self._find_mentions(page, idle_aliases)
        if script:
            mark_lines(page)
        mark_scenes(page)
        page.genders = genders(page, self._leanings)
        if isinstance(self._syntax, EnglishSyntax):
            follow_english(page, self._syntax, self._narrator)
        else:
            follow_chinese(page, self._syntax, self._narrator, self._protagonist)
        mark_tellings(page)
        mark_passages(page)
        return page

    def _find_mentions(self, page: Page, idle_aliases: frozenset[tuple[str, str]]) -> None:
        persons = self._lexicon.meanings("prose.pronouns")
        found = list(self._names.find(page.text, page.original, idle_aliases))
        names = found.copy()
        found += epithets(page, names)
        if is_old_vernacular(page.text):
            found += short_names(page, names)
        for start, end in page.find("prose.pronouns"):
            person = persons[page.text[start:end]]
            if person == "humble":
                person = "me" if _opens_speech(page, start, end) else "none"
            if person != "none":
                found.append(Mention(start, end, person, EntityKind.CHARACTER, "pronoun"))
        reached = 0
        for mention in sorted(found, key=lambda mention: mention.start):
            if mention.start >= reached and (clause := page.clause_at(mention.start)):
                clause.mentions.append(mention)
                reached = mention.end
