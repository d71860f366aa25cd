"""Reads a chapter: analyses it, then lets each extractor have its say."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from storygate.reader.analysis import Analyser
from storygate.reader.page import Page
from storygate.reader.source import Reading
from storygate.story.bible import Bible
from storygate.story.claims import Claim, claim_order
from storygate.story.findings import Notice, Severity
from storygate.story.message import Language, Message
from storygate.story.plugins import collect

_log = logging.getLogger(__name__)


@cache
def _extractors(language: Language) -> list[Callable[[Page], Iterable[Claim]]]:
    return collect(f"storygate.reader.{language}.facts", "extract")


class Reader:
    """A chapter's claims depend on its own text, the cast and the lexicons, and on nothing else: they can be cached."""

    def __init__(self, bible: Bible, own_words: Mapping[str, Iterable[str]] | None = None) -> None:
        self.analyser = Analyser(bible, own_words or {})

    def read(self, chapter: str, text: str, idle_aliases: frozenset[tuple[str, str]] = frozenset()) -> Reading:
        """`idle_aliases` are the (entity id, alias) that do not hold yet in this chapter."""
        claims: list[Claim] = []
        notices = []
        try:
            page = self.analyser.analyse(chapter, text, idle_aliases)
        except Exception as error:
            return Reading((), (_failure("analysis", error, chapter),))
        for extract in _extractors(page.lexicon.language):
            try:
                claims.extend(extract(page))
            except Exception as error:
                notices.append(_failure(extract.__module__.rpartition(".")[2], error, chapter))
        return Reading(tuple(sorted(claims, key=claim_order)), tuple(notices))


def _failure(part: str, error: Exception, chapter: str) -> Notice:
    _log.exception("Reading %s failed", part)
    message = Message("Reading “{part}” failed and was skipped: {error}", part=part, error=repr(error))
    return Notice("reader-failed", Severity.WARNING, message, chapter)
