"""What is sent to have a chapter reviewed: one request for each run of paragraphs, within the context size."""

import json
import re
import zlib
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from storygate.gate.report import Report
from storygate.memory.context import context_text
from storygate.semantic.client import prompt
from storygate.semantic.endpoint import Endpoint
from storygate.semantic.retrieval import PassageIndex
from storygate.semantic.tokens import cut_to, estimate
from storygate.story.book import Chapter, Span
from storygate.story.findings import Finding, Severity
from storygate.story.fingerprint import digest

_PASSAGE_SHARE = 0.3
_REPLY_SHARE = 0.2
_CONTEXT_SHARE = 0.08
_LONGEST_PASSAGE_TOKENS = 6000
_MOST_WARNINGS = 5
_SLACK_TOKENS = 60
_CUT_EVERY = 8


class Part(NamedTuple):
    span: Span
    digest: str


class Request(NamedTuple):
    data: dict[str, Any]
    earlier: list[Span]
    warnings: list[Finding]


def reply_tokens(endpoint: Endpoint) -> int:
    return int(endpoint.context_tokens * _REPLY_SHARE)


def parts_of(chapter: Chapter, endpoint: Endpoint) -> Iterator[Part]:
    """Once a part is half full it ends at a paragraph chosen by its content, so an edit seldom moves later parts."""
    most = min(int(endpoint.context_tokens * _PASSAGE_SHARE), _LONGEST_PASSAGE_TOKENS)
    start = size = 0
    ends = []
    for paragraph in re.finditer(rf"[^\n]{{1,{most // 2}}}\n*", chapter.text):
        tokens = estimate(paragraph[0]) + 1
        natural = 2 * size > most and zlib.crc32(paragraph[0].encode("utf-8", "replace")) % _CUT_EVERY == 0
        if size + tokens > most or (natural and estimate(chapter.text[start : start + 4 * most]) > most):
            start, size = paragraph.start(), 0
            ends.append(start)
        size += tokens
    for start, end in zip((0, *ends), (*ends, len(chapter.text)), strict=True):
        if text := chapter.text[start:end].strip():
            yield Part(Span(chapter.id, start, end), digest(endpoint.model, text))


def request_for(part: Span, report: Report, index: PassageIndex, endpoint: Endpoint) -> Request:
    book, bible = report.story.book, report.story.bible
    passage = book.quote(part)
    context_tokens = int(endpoint.context_tokens * _CONTEXT_SHARE)
    found = report.findings_in(part.chapter)
    warnings = [each for each in found if each.severity is Severity.WARNING and each.layer == "symbolic"]
    warnings = [each for each in warnings if part.contains(each.span)][: min(_MOST_WARNINGS, context_tokens // 100)]
    named = (each for each in bible.by_id.values() if any(map(passage.__contains__, each.spellings)) or each.narrator)
    data: dict[str, Any] = {
        "cast": cut_to("; ".join("/".join(entity.spellings) for entity in named), context_tokens // 2),
        "context": cut_to(context_text(report, part.chapter, context_tokens), context_tokens),
        "earlier": [],
        "chapter": book.chapter(part.chapter).title,
        "passage": passage,
        "warnings": [
            {"number": number, "quote": book.quote(each.span), "says": each.message.render(book.language)}
            for number, each in enumerate(warnings, 1)
        ],
    }
    room = endpoint.context_tokens - reply_tokens(endpoint) - tokens_in(data) - _SLACK_TOKENS
    earlier = index.earlier(part, room)
    data["earlier"] = [
        {"chapter": book.chapter(chapter).title, "text": [book.quote(span) for span in spans]}
        for chapter, spans in groupby(earlier, key=lambda span: span.chapter)
    ]
    return Request(data, earlier, warnings)


def tokens_in(data: dict[str, Any]) -> int:
    return estimate(prompt("review")) + estimate(json.dumps(data, ensure_ascii=False))
