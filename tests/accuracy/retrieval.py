"""How often a slip's proof reaches the model from 200,000 characters back: python tests/accuracy/retrieval.py DIR..."""

import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from storygate.checker import Checker
from storygate.manuscript import read_manuscript
from storygate.manuscript.bible_file import read_bible
from storygate.reader.cast import complete, discover
from storygate.semantic.endpoint import Endpoint
from storygate.semantic.labelled import find_quote, read_labels
from storygate.semantic.requests import parts_of, reply_tokens, request_for, tokens_in
from storygate.semantic.retrieval import PassageIndex
from storygate.story.bible import EntityKind
from storygate.story.book import Chapter
from storygate.story.snapshot import Story

BOOKS = Path(__file__).parents[3] / "shared" / "books"
FILLER = {"zh": "silicon-dawn", "en": "pride-and-prejudice"}
DISTANCE = 200_000
ENDPOINT = Endpoint("http://localhost", "none", context_tokens=8000)


@cache
def other_text(language):
    """The text, and its people from the most often named."""
    book = read_manuscript(BOOKS / FILLER[language] / "book.txt").book
    text = "\n".join(chapter.text for chapter in book.chapters)
    return text, sorted(
        (each.name for each in discover(book).of_kind(EntityKind.CHARACTER)), key=text.count, reverse=True
    )


def filler(language, names):
    """With names, it is made harder: its leading people take them."""
    text, people = other_text(language)
    for old, new in zip(people, names, strict=False):
        text = text.replace(old, new)
    return [Chapter.new("…", text[start : start + 4000]) for start in range(0, DISTANCE, 4000)]


def reached(folder, same_cast):
    book = read_manuscript(folder / "book.txt").book
    bible = complete(read_bible(folder / "bible.json"), book)
    between = filler(book.language, [each.name for each in bible.of_kind(EntityKind.CHARACTER) if same_cast])
    checker = Checker()
    for label in read_labels(folder / "labels.json").slips:
        slip, proof = find_quote(book, label.quote), find_quote(book, label.evidence)
        at, chapters = book.positions[slip.chapter], list(book.chapters)
        if slip.chapter == proof.chapter:
            text = chapters[at].text
            cut = max(text.rfind("\n", 0, slip.start) + 1, proof.end)
            chapters[at : at + 1] = Chapter.new("…", text[:cut]), Chapter.new("…", text[cut:])
            at += 1
        spread = replace(book, chapters=(*chapters[:at], *between, chapters[at]))
        report, slip = (
            checker.check(Story(spread, bible)),
            find_quote(replace(book, chapters=(chapters[at],)), label.quote),
        )
        part = next(part for part in parts_of(chapters[at], ENDPOINT) if part.span.overlaps(slip))
        request = request_for(part.span, report, PassageIndex(report), ENDPOINT)
        assert tokens_in(request.data) + reply_tokens(ENDPOINT) <= ENDPOINT.context_tokens
        proof = find_quote(spread, label.evidence)
        shared = sum(
            min(span.end, proof.end) - max(span.start, proof.start) for span in request.earlier if span.overlaps(proof)
        )
        yield 2 * shared >= proof.end - proof.start


if __name__ == "__main__":
    folders = [Path(each) for each in sys.argv[1:] if each != "--same-cast"]
    results = [found for folder in folders for found in reached(folder, "--same-cast" in sys.argv)]
    print(f"{sum(results)} of {len(results)}: {sum(results) / len(results):.3f}")
