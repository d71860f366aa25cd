"""Finds the earlier passages that concern the same people and things, however far back."""

import re
import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from storygate.gate.profile import profile
from storygate.gate.report import Report
from storygate.semantic.tokens import estimate
from storygate.story.book import Span
from storygate.story.sentences import sentence_around

_PASSAGE = re.compile(r"[^\n]{1,160}(?:[。！？!?.][”」\"’]?|(?=\n)|$)|[^\n]{1,160}")
_HAN_RUN = re.compile(r"[\u3400-\u9fff]{2,}")
_WORD = re.compile(r"[A-Za-z]{3,}|\d+")
_RAREST_TERMS = 24
_HITS_PER_PASSAGE = 12
_FACTS_PER_ATTRIBUTE = 3
_OVERHEAD_TOKENS = 4


class PassageIndex:
    """A full-text index of one report's book, filled as far as it is needed. Use it from one thread."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._spans: list[Span] = []
        self._frequency: defaultdict[str, int] = defaultdict(int)
        self._indexed = 0
        self._tokens = {entity: f"entity{number}" for number, entity in enumerate(report.story.bible.by_id)}
        # FTS5 cannot cut Chinese into words, so it is given pairs of characters as words.
        self._database = sqlite3.connect(":memory:")
        self._database.execute("CREATE VIRTUAL TABLE passages USING fts5(terms, content='', tokenize='porter')")

    def earlier(self, part: Span, tokens: int) -> list[Span]:
        """As many as fit, in reading order. Parts must be asked for in reading order."""
        book = self._report.story.book
        self._index_before(part)
        rankings = [*self._facts(part), *(self._search(self._terms(span)) for span in self._passages(part))]
        chosen: defaultdict[str, list[Span]] = defaultdict(list)
        # Each passage and each person gets its best match before any gets its second.
        for span in (span for tier in zip_longest(*rankings) for span in tier if span):
            if any(taken.contains(span) for taken in chosen[span.chapter]):
                continue
            cost = estimate(book.quote(span)) + _OVERHEAD_TOKENS
            cost += 0 if chosen[span.chapter] else estimate(book.chapter(span.chapter).title) + _OVERHEAD_TOKENS
            if cost <= tokens:
                tokens -= cost
                chosen[span.chapter] = [*(taken for taken in chosen[span.chapter] if not span.contains(taken)), span]
        return sorted((span for spans in chosen.values() for span in spans), key=book.order)

    def _facts(self, part: Span) -> Iterator[list[Span]]:
        """For each entity in the part, the sentences that set its state, the latest first."""
        book = self._report.story.book
        for entity in self._entities(part):
            lines = profile(entity, self._report, part._replace(start=part.start - 1), _FACTS_PER_ATTRIBUTE)
            spans = {sentence_around(book, line.fact.span) for line in lines if line.fact.span.chapter}
            yield sorted((span for span in spans if not span.overlaps(part)), key=book.order, reverse=True)

    def _search(self, terms: set[str]) -> list[Span]:
        known = sorted((term for term in terms if term in self._frequency), key=lambda t: (self._frequency[t], t))
        wanted = {*known[:_RAREST_TERMS], *(term for term in known if term.startswith("entity"))}
        if not wanted:
            return []
        query = "SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT ?"
        rows = self._database.execute(query, (" OR ".join(f'"{term}"' for term in sorted(wanted)), _HITS_PER_PASSAGE))
        return [self._spans[row] for (row,) in rows]

    def _index_before(self, part: Span) -> None:
        book = self._report.story.book
        last = book.positions[part.chapter]
        for chapter in book.chapters[self._indexed : last + 1]:
            start = self._spans[-1].end if self._spans and self._spans[-1].chapter == chapter.id else 0
            end = part.start if chapter.id == part.chapter else len(chapter.text)
            for span in self._passages(Span(chapter.id, start, end)):
                terms = self._terms(span)
                for term in terms:
                    self._frequency[term] += 1
                self._database.execute(
                    "INSERT INTO passages(rowid, terms) VALUES (?, ?)", (len(self._spans), " ".join(terms))
                )
                self._spans.append(span)
        self._indexed = last

    def _passages(self, span: Span) -> Iterator[Span]:
        text = self._report.story.book.chapter(span.chapter).text
        return (
            Span(span.chapter, *found.span())
            for found in _PASSAGE.finditer(text, span.start, span.end)
            if found[0].strip()
        )

    def _terms(self, span: Span) -> set[str]:
        text = self._report.story.book.quote(span)
        pairs = {run[at : at + 2] for run in _HAN_RUN.findall(text) for at in range(len(run) - 1)}
        return {*pairs, *map(str.lower, _WORD.findall(text)), *(self._tokens[each] for each in self._subjects(span))}

    def _subjects(self, span: Span) -> set[str]:
        """The reader has resolved pronouns and nicknames, which words alone would miss."""
        claims = self._report.claims(span.chapter)
        first = bisect_left(claims, span.start, key=lambda claim: claim.span.start)
        last = bisect_left(claims, span.end, key=lambda claim: claim.span.start)
        return {claim.subject for claim in claims[first:last] if claim.subject in self._tokens}

    def _entities(self, part: Span) -> list[str]:
        story = self._report.story
        text, subjects = story.book.quote(part), self._subjects(part)
        entities = story.bible.by_id.values()
        return [each.id for each in entities if each.id in subjects or any(map(text.__contains__, each.spellings))]
