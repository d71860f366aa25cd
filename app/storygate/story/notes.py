"""What the writer keeps beside the story. None of it affects a check."""

from typing import ClassVar

from storygate.story.decisions import Decision, Decisions


class Note(Decision):
    """Free text about a chapter or an entity."""

    kind: ClassVar[str] = "note"
    subject: str
    text: str

    @classmethod
    def on(cls, subject: str, text: str) -> "Note":
        return cls(id=f"note:{subject}", subject=subject, text=text)


def note_on(decisions: Decisions, subject: str) -> str:
    note = decisions.find(Note, f"note:{subject}")
    return note.text if note else ""


class FormerPlace(Decision):
    """Where a chapter in the trash stood. Its id is `former:` and the chapter's id."""

    kind: ClassVar[str] = "former_place"
    after: str


class WritingSettings(Decision):
    kind: ClassVar[str] = "writing_settings"
    id: str = "writing_settings"
    daily_goal: int = 0
    avoided_words: tuple[str, ...] = ()
