"""Finds the earlier passages that concern the same people and things, however far back."""

import re
import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import median

from storygate.gate.profile import profile
from storygate.gate.report import Report
from storygate.semantic.tokens import estimate
from storygate.story.book import Span
from storygate.story.claims import Attribute
from storygate.story.sentences import sentence_around

_PASSAGE = re.compile(r"[^\n]{12,160}?(?:[。！？]|[!?.](?=[\s”\"’]))[”」\"’]?|[^\n]{1,160}")
_HAN_RUN = re.compile(r"[\u3400-\u9fff]{2,}")
_WORD = re.compile(r"[A-Za-z]{3,}|\d+")
_RAREST_TERMS = 24
_HITS_PER_PASSAGE = 80
_NEXT_BEST = 0.1
_STATE_WEIGHT = 4
_RARE_IN_CHAPTERS = 12
_SHORT_CHAPTER = 100
_LEAST_LIKENESS = 0.2
_FACTS_PER_ATTRIBUTE = 3
_OVERHEAD_TOKENS = 4


class PassageIndex:
    """A full-text index of one report's book, filled as far as it is needed. Use it from one thread."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._spans: list[Span] = []
        self._chapters: defaultdict[str, list[str]] = defaultdict(list)
        self._sizes: defaultdict[str, int] = defaultdict(int)
        self._indexed = 0
        self._tokens = {entity: f"entity{number}" for number, entity in enumerate(report.story.bible.by_id)}
        # FTS5 cannot cut Chinese into words, so it is given pairs of characters as words.
        self._database = sqlite3.connect(":memory:")
        self._database.execute("CREATE VIRTUAL TABLE passages USING fts5(terms, content='', tokenize='porter')")

    def earlier(self, part: Span, tokens: int) -> list[Span]:
        """As many as fit, in reading order. Parts must be asked for in reading order."""
        book = self._report.story.book
        self._index_before(part)
        proofs = [span for each in self._report.findings_in(part.chapter) for span in each.evidence[:1]]
        ranked = sorted(self._scores(part).items(), key=lambda scored: -scored[1])
        chosen: defaultdict[str, list[Span]] = defaultdict(list)
        for span in (*(sentence_around(book, span) for span in proofs), *(span for span, _ in ranked)):
            if (
                span.overlaps(part)
                or book.order(span) > book.order(part)
                or any(taken.contains(span) for taken in chosen[span.chapter])
            ):
                continue
            cost = estimate(book.quote(span)) + _OVERHEAD_TOKENS
            cost += 0 if chosen[span.chapter] else estimate(book.chapter(span.chapter).title) + _OVERHEAD_TOKENS
            if cost <= tokens:
                tokens -= cost
                chosen[span.chapter] = [*(taken for taken in chosen[span.chapter] if not span.contains(taken)), span]
        return sorted((span for spans in chosen.values() for span in spans), key=book.order)

    def _scores(self, part: Span) -> dict[Span, float]:
        """A passage counts for how well it matches a sentence of the part, and its chapter the part as a whole."""
        book = self._report.story.book
        likeness = self._chapter_likeness(part)
        scores: defaultdict[Span, float] = defaultdict(float)
        for sentence in self._passages(part):
            hits = self._search(self._terms(sentence))
            weighed = sorted(((score * likeness[span.chapter], span) for span, score in hits), reverse=True)
            for place, (score, span) in enumerate(weighed):
                scores[span] = max(scores[span], score / (1 + _NEXT_BEST * place))
        typical = median(scores.values()) if scores else 1.0
        for entity in self._entities(part):
            for line in profile(entity, self._report, part._replace(start=part.start - 1), _FACTS_PER_ATTRIBUTE):
                if line.fact.span.chapter and line.fact.attribute != Attribute.PRESENT:
                    scores[sentence_around(book, line.fact.span)] += _STATE_WEIGHT * typical
        return scores

    def _chapter_likeness(self, part: Span) -> defaultdict[str, float]:
        """From the rare words that they share, up to 1 for the chapter that is most like the part."""
        shared: defaultdict[str, float] = defaultdict(float)
        for term in sorted(self._terms(part)):
            chapters = self._chapters.get(term, ())
            for chapter in chapters if len(chapters) <= _RARE_IN_CHAPTERS else ():
                shared[chapter] += 1 / len(chapters)
        weights = {key: count / sqrt(self._sizes[key] + _SHORT_CHAPTER) for key, count in shared.items()}
        best = max(weights.values(), default=1.0)
        return defaultdict(
            lambda: _LEAST_LIKENESS, {key: max(_LEAST_LIKENESS, each / best) for key, each in weights.items()}
        )

    def _search(self, terms: set[str]) -> list[tuple[Span, float]]:
        known = sorted((term for term in terms if term in self._chapters), key=lambda t: (len(self._chapters[t]), t))
        wanted = {*known[:_RAREST_TERMS], *(term for term in known if term.startswith("entity"))}
        if not wanted:
            return []
        query = "SELECT rowid, rank FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT ?"
        rows = self._database.execute(query, (" OR ".join(f'"{term}"' for term in sorted(wanted)), _HITS_PER_PASSAGE))
        return [(self._spans[row], -rank) for row, rank in rows]

    def _index_before(self, part: Span) -> None:
        book = self._report.story.book
        last = book.positions[part.chapter]
        for chapter in book.chapters[self._indexed : last + 1]:
            start = self._spans[-1].end if self._spans and self._spans[-1].chapter == chapter.id else 0
            end = part.start if chapter.id == part.chapter else len(chapter.text)
            for span in self._passages(Span(chapter.id, start, end)):
                terms = self._terms(span)
                self._sizes[chapter.id] += len(terms)
                for term in terms:
                    if self._chapters[term][-1:] != [chapter.id]:
                        self._chapters[term].append(chapter.id)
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
