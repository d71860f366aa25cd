"""Candidates that change words: in the sentence at fault, or in the earlier one."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from storygate.fixes.agreement import agreeing
from storygate.fixes.model import Approach, Fix
from storygate.reader.zh.words import simplified
from storygate.story.book import Book, Edit, Span
from storygate.story.findings import Finding
from storygate.story.message import Message
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Change, Story, edited

_SCRIPT_SAMPLE = 300
_TRADITIONAL_SHARE = 0.05


def substitutions(finding: Finding, story: Story) -> Iterator[Fix]:
    book = story.book
    for edit in finding.edits:
        old, new = book.quote(edit.span), in_the_writers_script(edit, book).text
        label = Message("Change “{old}” to “{new}”", old=old, new=new) if new else Message("Delete “{old}”", old=old)
        yield text_fix(Approach.THIS_SENTENCE, label, agreeing(Edit(edit.span, new), story), book)


def earlier_substitution(finding: Finding, book: Book) -> Iterator[Fix]:
    """The reverse swap, where the earlier passage holds the very words that would be put here."""
    fact, edit = next(iter(finding.against), None), next(iter(finding.edits), None)
    if not fact or not fact.focus or not edit or book.quote(fact.focus) != edit.text:
        return
    if finding.claim.attribute == fact.attribute and (new := book.quote(edit.span)):
        title = book.chapter(fact.span.chapter).title
        label = Message("Change “{old}” to “{new}” in {chapter}", old=edit.text, new=new, chapter=title)
        yield text_fix(Approach.EARLIER_SENTENCE, label, Edit(fact.focus, new), book)


def text_fix(approach: Approach, label: Message, edit: Edit, book: Book) -> Fix:
    sentence = sentence_around(book, edit.span)
    before = book.quote(sentence)
    after = edited(before, [edit], sentence.start)
    return Fix(approach, label, Change(edits=(_smallest(edit, book),)), before, after)


def in_the_writers_script(edit: Edit, book: Book) -> Edit:
    """Rules write simplified characters; a traditional manuscript stays traditional."""
    if edit.text.isascii():
        return edit
    text = book.chapter(edit.span.chapter).text
    around = text[max(0, edit.span.start - _SCRIPT_SAMPLE) : edit.span.end + _SCRIPT_SAMPLE]
    differing = sum(map(str.__ne__, around, simplified(around)))
    if differing < _TRADITIONAL_SHARE * len(around) or edit.text in text:
        return edit
    return edit._replace(text=_to_traditional().convert(edit.text))


@cache
def _to_traditional() -> Any:
    from opencc import OpenCC

    return OpenCC("s2tw")


def _smallest(edit: Edit, book: Book) -> Edit:
    (chapter, start, end), new = edit
    text = book.chapter(chapter).text
    while start < end and new[:1] == text[start]:
        start, new = start + 1, new[1:]
    while start < end and new[-1:] == text[end - 1]:
        end, new = end - 1, new[:-1]
    return Edit(Span(chapter, start, end), new)
