"""Undo: typing is taken back chapter by chapter, and a command as one step across chapters and decisions."""

from collections import deque
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from storygate.story.bible import Bible
from storygate.story.book import Chapter, Edit
from storygate.story.decisions import Record
from storygate.story.errors import StorygateError
from storygate.story.message import Message
from storygate.story.shift import edits_between, shifted
from storygate.story.snapshot import Change, Story, edited

_STEPS_KEPT = 2000
_DETAILS = [field.name for field in fields(Chapter) if field.name not in ("text", "paragraph_ids")]


class _Side(NamedTuple):
    """The parts of a story that a step changes, as they are on one side of it. None stands for the unchanged."""

    chapters: dict[str, Chapter]
    records: dict[str, Record]
    order: tuple[list[str], list[str]] | None = None
    bible: Bible | None = None
    front: tuple[str, str] | None = None


@dataclass(frozen=True, eq=False)
class Step:
    label: str
    typed_in: str
    """The chapter, for typing. Empty for a command."""
    before: _Side
    after: _Side

    @property
    def chapters(self) -> set[str]:
        return self.before.chapters.keys() | self.after.chapters.keys()

    def concerns(self, chapter: str) -> bool:
        return self.typed_in in ("", chapter)


class UndoHistory:
    def __init__(self) -> None:
        self._done: deque[Step] = deque(maxlen=_STEPS_KEPT)
        self._undone: deque[Step] = deque()

    def record_typing(self, before: Chapter, after: Chapter) -> None:
        self._push(Step("", after.id, _Side({before.id: before}, {}), _Side({after.id: after}, {})))

    def record_command(self, label: str, before: Story, after: Story) -> None:
        self._push(Step(label, "", _side(before, after), _side(after, before)))

    def next_step(self, chapter: str, *, redo: bool = False) -> Step | None:
        """The latest command, or the latest typing in that chapter."""
        return next((step for step in reversed(self._undone if redo else self._done) if step.concerns(chapter)), None)

    def take(self, step: Step, story: Story) -> Story:
        """Undoes a step that is done, or redoes one that is undone. Refuses rather than lose later typing."""
        redo = step in self._undone
        result = _move(story, step.before, step.after) if redo else _move(story, step.after, step.before)
        source, target = (self._undone, self._done) if redo else (self._done, self._undone)
        source.remove(step)
        target.append(step)
        return result

    def _push(self, step: Step) -> None:
        self._done.append(step)
        self._undone = deque(old for old in self._undone if old.typed_in and old.typed_in not in step.chapters)


def _order(story: Story) -> tuple[list[str], list[str]]:
    return [chapter.id for chapter in story.book.chapters], [chapter.id for chapter in story.book.trash]


def _side(story: Story, other: Story) -> _Side:
    others = other.book.with_trash()
    front = story.book.title, story.book.front_matter
    return _Side(
        {key: chapter for key, chapter in story.book.with_trash().items() if others.get(key) != chapter},
        {key: record for key, record in story.decisions.items() if other.decisions.get(key) != record},
        _order(story) if _order(story) != _order(other) else None,
        story.bible if story.bible != other.bible else None,
        front if front != (other.book.title, other.book.front_matter) else None,
    )


def _move(story: Story, source: _Side, target: _Side) -> Story:
    chapters = story.book.with_trash()
    for key, was in source.chapters.items():
        if key not in chapters or (key not in target.chapters and chapters[key].text != was.text):
            raise _changed_since(was)
        if key in target.chapters:
            chapters[key] = _merged(chapters[key], was, target.chapters[key])
    chapters = target.chapters | chapters
    kept, trash = target.order or _order(story)
    gone = tuple(source.records.keys() - target.records.keys())
    story = story.apply(Change(put=tuple(target.records.values()), remove=gone, bible=target.bible))
    if target.front:
        story = replace(story, book=replace(story.book, title=target.front[0], front_matter=target.front[1]))
    return story.with_chapters([chapters[key] for key in kept], [chapters[key] for key in trash])


def _merged(now: Chapter, source: Chapter, target: Chapter) -> Chapter:
    """Makes in `now` the changes that lead from `source` to `target`."""
    details = {name: getattr(target, name) for name in _DETAILS if getattr(source, name) != getattr(target, name)}
    if now.text == source.text:
        return replace(now, text=target.text, **details)
    since = edits_between(now.id, source.text, now.text)
    edits = []
    for span, text in edits_between(now.id, source.text, target.text):
        moved = shifted(span, since)
        if moved is None:
            raise _changed_since(now)
        edits.append(Edit(moved, text))
    return replace(now, text=edited(now.text, edits), **details)


def _changed_since(chapter: Chapter) -> StorygateError:
    return StorygateError(
        Message("That would lose what you have since typed in “{title}”. Undo that typing first.", title=chapter.title)
    )
