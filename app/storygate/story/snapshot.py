"""A whole project at one moment, and the changes that lead to the next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from storygate.story.anchors import follow, locate
from storygate.story.bible import Bible
from storygate.story.book import Book, Chapter, Edit, Span
from storygate.story.decisions import Decision, Decisions, Record
from storygate.story.paragraphs import realign


@dataclass(frozen=True, slots=True)
class Change:
    """Text edits and decisions that are applied, and undone, as one."""

    edits: tuple[Edit, ...] = ()
    """They must not overlap."""
    put: tuple[Decision | Record, ...] = ()
    """Their anchors refer to the text before the edits."""
    remove: tuple[str, ...] = ()
    bible: Bible | None = None


@dataclass(frozen=True, slots=True)
class Story:
    """Immutable, so the worker thread, the store and the undo stack can all hold one. Unchanged parts are shared."""

    book: Book = field(default_factory=Book)
    bible: Bible = field(default_factory=Bible)
    decisions: Decisions = field(default_factory=Decisions)
    revision: int = 0

    def with_text(self, chapter_id: str, text: str) -> "Story":
        chapters = self.book.chapters
        return self.with_chapters([replace(old, text=text) if old.id == chapter_id else old for old in chapters])

    def with_chapters(self, chapters: Sequence[Chapter], trash: Sequence[Chapter] | None = None) -> "Story":
        """Any edit, split, merge, move or deletion: paragraph ids and anchors follow their text."""
        trash = self.book.trash if trash is None else trash
        old = self.book.with_trash()
        new = {chapter.id: chapter for chapter in (*chapters, *trash)}
        before = [was for was in old.values() if was.id not in new or new[was.id].text != was.text]
        after = realign(before, [now for now in new.values() if now.id not in old or old[now.id].text != now.text])
        new.update((chapter.id, chapter) for chapter in after)
        book = replace(
            self.book,
            chapters=tuple(new[chapter.id] for chapter in chapters),
            trash=tuple(new[chapter.id] for chapter in trash),
        )
        decisions = self.decisions.changed(_followed(self.decisions, before, after))
        return Story(book, self.bible, decisions, self.revision + 1)

    def apply(self, change: Change) -> "Story":
        decisions = self.decisions.changed(change.put, change.remove)
        story = Story(self.book, change.bible or self.bible, decisions, self.revision + 1)
        if not change.edits:
            return story
        edits = _by_chapter(change.edits)
        story = replace(story, decisions=decisions.changed(_requoted(story, edits)))
        return story.with_chapters(
            [
                replace(chapter, text=edited(chapter.text, edits[chapter.id])) if chapter.id in edits else chapter
                for chapter in self.book.chapters
            ]
        )

    def inverse(self, change: Change) -> Change:
        """The change that takes `self.apply(change)` back."""
        undone = []
        for chapter, edits in _by_chapter(change.edits).items():
            shift = 0
            for span, text in edits:
                undone.append(
                    Edit(Span(chapter, span.start + shift, span.start + shift + len(text)), self.book.quote(span))
                )
                shift += len(text) - (span.end - span.start)
        touched = [*(item.id for item in change.put), *change.remove]
        return Change(
            tuple(undone),
            tuple(self.decisions[decision] for decision in touched if decision in self.decisions),
            tuple(decision for decision in touched if decision not in self.decisions),
            self.bible if change.bible else None,
        )


def edited(text: str, edits: Iterable[Edit], origin: int = 0) -> str:
    """`text`, which stands at `origin` in its chapter, with the edits made."""
    parts = []
    done = 0
    for span, replacement in sorted(edits):
        if span.start - origin < done:
            raise ValueError("Edits overlap")
        parts += [text[done : span.start - origin], replacement]
        done = span.end - origin
    return "".join(parts) + text[done:]


def _by_chapter(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    grouped = defaultdict(list)
    for edit in sorted(edits):
        grouped[edit.span.chapter].append(edit)
    return dict(grouped)


def _requoted(story: Story, edits: dict[str, list[Edit]]) -> Iterable[Record]:
    """An edit inside a quote, such as a rename, is made in the quote too."""
    for record in story.decisions.values():
        anchor = record.anchor
        if anchor and anchor.chapter in edits and (span := locate(story.book, anchor)):
            inside = [edit for edit in edits[span.chapter] if span.contains(edit.span) and span.overlaps(edit.span)]
            if inside and (quote := edited(anchor.quote, inside, span.start)):
                yield record._replace(anchor=anchor._replace(quote=quote))


def _followed(decisions: Decisions, before: Sequence[Chapter], after: Sequence[Chapter]) -> Iterable[Record]:
    changed = {chapter.id for chapter in before}
    anchored = [(record, record.anchor) for record in decisions.values() if record.anchor]
    anchored = [(record, anchor) for record, anchor in anchored if anchor.chapter in changed]
    if not anchored:
        return
    untouched = {pair for was in before for pair in zip(was.paragraph_ids, was.text.split("\n"), strict=True)}
    book = Book(tuple(after))
    for record, anchor in anchored:
        if locate(book, anchor) is None and (moved := follow(anchor, after, untouched)) != anchor:
            yield record._replace(anchor=moved)
