"""Which chapter is in the editor, and where the caret was in the others."""

from storygate.story.book import NOWHERE, Book, Span
from storygate.story.shift import edits_between
from storygate_ui.editor.text_edit import TextEdit


class Desk:
    def __init__(self, editor: TextEdit) -> None:
        self._editor = editor
        self._carets: dict[str, int] = {}
        self.chapter = ""

    def open(self, book: Book, at: Span, on_page: str) -> None:
        self._carets, self.chapter = {at.chapter: at.start}, on_page
        if not on_page:
            self._load(book, at.chapter if at.chapter in book.positions else next(iter(book.positions), ""))

    def selection(self) -> Span:
        return Span(self.chapter, *self._editor.selection()) if self.chapter else NOWHERE

    def turn_to(self, book: Book, chapter: str) -> None:
        self._carets[self.chapter] = self.selection().end
        self._load(book, chapter)

    def follow(self, old: Book, new: Book) -> None:
        """Makes a command's edits on the page. If the chapter is gone, the one that took its place opens."""
        chapter, chapters = self.chapter, new.chapters
        if chapter in new.positions:
            text = new.chapter(chapter).text
            self._editor.make_edits(edits_between(chapter, old.chapter(chapter).text, text), text)
        else:
            self._load(new, chapters[min(old.positions.get(chapter, 0), len(chapters) - 1)].id if chapters else "")

    def _load(self, book: Book, chapter: str) -> None:
        # While the text is being exchanged, it is no chapter's typing.
        self.chapter = ""
        self._editor.load(book.chapter(chapter).text if chapter else "")
        self._editor.setReadOnly(not chapter)
        self.chapter = chapter
        offset = self._carets.get(chapter, 0)
        self._editor.select(offset, offset)
