"""Find and replace, in the chapter or the book. The same list shows every mention of a name."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QKeySequence, QShortcut, QShowEvent, QTextCharFormat
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QToolButton, QVBoxLayout, QWidget

from storygate.manuscript.names import mentions
from storygate.manuscript.search import Query, find, replacements
from storygate.story.book import Book, Edit, Span
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Change, Story
from storygate_ui.passages import PassageList
from storygate_ui.session import Session
from storygate_ui.theme import colors
from storygate_ui.wording import explain, named, plain_label

_PAUSE_MS = 200
_MOST_MARKS = 500


def _option(sign: str, name: str) -> QToolButton:
    button = named(QToolButton(), name)
    button.setText(sign)
    button.setToolTip(name)
    button.setCheckable(True)
    return button


class SearchPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._entity = ""
        self._searched = Story()
        self._known: dict[str, tuple[str, list[Span]]] = {}
        self._known_for: object = None
        self.field = named(QLineEdit(placeholderText=self.tr("Find")), self.tr("Find"))
        self.replacement = named(QLineEdit(placeholderText=self.tr("Replace with")), self.tr("Replace with"))
        self._scope = named(QComboBox(), self.tr("Where to look"))
        self._scope.addItems([self.tr("Whole book"), self.tr("This chapter")])
        self._options = [
            _option(sign, name)
            for sign, name in (
                ("Aa", self.tr("Match case")),
                ("“ab”", self.tr("Whole words")),
                (".*", self.tr("Regular expression")),
            )
        ]
        self._summary = plain_label(role="muted", wrap=True)
        self._list = PassageList()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        self._lay_out()
        self.setFocusProxy(self.field)
        self.field.textEdited.connect(self._forget_entity)
        self.field.returnPressed.connect(self.step)
        self.replacement.returnPressed.connect(self._replace_one)
        self._list.clicked.connect(self._jump)
        self._list.activated.connect(self._jump)
        for changed in (self.field.textChanged, self._scope.currentIndexChanged, session.story_changed):
            changed.connect(self._refresh_soon)
        for option in self._options:
            option.toggled.connect(self._refresh_soon)
        session.chapter_changed.connect(self._refresh_soon)
        session.opened.connect(lambda: self.look_for(""))
        within = Qt.ShortcutContext.WidgetWithChildrenShortcut
        QShortcut(QKeySequence.StandardKey.Cancel, self, session.revealed.emit, context=within)

    def look_for(self, text: str) -> None:
        self._entity = ""
        self.field.setText(text)
        self.refresh()

    def show_mentions(self, entity: str) -> None:
        self.field.setText(self._session.story.bible.name(entity))
        self._scope.setCurrentIndex(0)
        self._entity = entity
        self.refresh()

    def refresh(self) -> None:
        self._pause.stop()
        story = self._searched = self._session.story
        try:
            spans = self._find(story)
            chapters = len({span.chapter for span in spans})
            summary = self.tr("{count} found · chapters: {chapters}").format(count=len(spans), chapters=chapters)
        except StorygateError as error:
            spans, summary = [], explain(error)
        self._summary.setText(summary if self.field.text() else "")
        if spans == self._list.passages.spans:
            self._list.passages.book = story.book
        else:
            self._list.passages.show(story.book, spans)
        self._mark([span for span in spans if span.chapter == self._session.chapter] if self.isVisible() else [])

    def step(self, *, back: bool = False) -> None:
        """To the next place found, going round at the end."""
        self.refresh()
        book, spans, cursor = self._searched.book, self._list.passages.spans, self._session.selection()
        if spans:
            here = book.order(cursor if back else cursor._replace(start=cursor.end))
            row = (bisect_left(spans, here, key=book.order) - back) % len(spans)
            self._list.setCurrentIndex(self._list.passages.index(row))
            self._jump(self._list.currentIndex())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        self._mark([])

    def _lay_out(self) -> None:
        options, buttons = QHBoxLayout(), QHBoxLayout()
        options.setSpacing(2)
        options.addWidget(self._scope, 1)
        for option in self._options:
            options.addWidget(option)
        for text, run in ((self.tr("Replace"), self._replace_one), (self.tr("Replace all"), self._replace_all)):
            button = QPushButton(text)
            button.clicked.connect(run)
            buttons.addWidget(button)
        form = QVBoxLayout()
        form.setContentsMargins(10, 10, 10, 0)
        form.addWidget(self.field)
        form.addWidget(self.replacement)
        form.addLayout(options)
        form.addLayout(buttons)
        form.addWidget(self._summary)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(form)
        column.addWidget(self._list, 1)

    def _query(self) -> Query:
        return Query(self.field.text(), *(option.isChecked() for option in self._options))

    def _in_scope(self, book: Book) -> Book:
        here = self._scope.currentIndex() and self._session.chapter
        return Book((book.chapter(here),)) if here else book

    def _find(self, story: Story) -> list[Span]:
        """Only chapters that have changed are searched again, so an open search costs typing nothing."""
        query, entity = self._query(), story.bible.by_id.get(self._entity)
        setting = (entity, story.bible, list(story.book.positions)) if entity else query
        if setting != self._known_for:
            self._known_for, self._known = setting, {}
        chapters = self._in_scope(story.book).chapters
        stale = {each.id: each for each in chapters if self._known.get(each.id, (None,))[0] != each.text}
        if entity:
            blanked = tuple(stale.get(each.id) or replace(each, text="") for each in story.book.chapters)
            found = mentions(replace(story, book=Book(blanked)), entity.id)
        else:
            found = find(Book(tuple(stale.values())), query)
        self._known.update((each.id, (each.text, [])) for each in stale.values())
        for span in found:
            self._known[span.chapter][1].append(span)
        return [span for chapter in chapters for span in self._known[chapter.id][1]]

    def _mark(self, spans: list[Span]) -> None:
        look = QTextCharFormat()
        look.setBackground(QColor(colors().highlight))
        self._session.editor.set_marks("found", [(span.start, span.end, look) for span in spans[:_MOST_MARKS]])

    def _forget_entity(self) -> None:
        self._entity = ""

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._pause.start()

    def _jump(self, index: QModelIndex) -> None:
        focused = self.window().focusWidget()
        self._session.go_to(self._list.passages.spans[index.row()], self._searched)
        if focused and self.isAncestorOf(focused):
            focused.setFocus()

    def _replace_one(self) -> None:
        selection = self._session.selection()
        if self._replace(lambda edit: edit.span == selection, self.tr("Replace")) is not None:
            self.step()

    def _replace_all(self) -> None:
        if (count := self._replace(lambda edit: True, self.tr("Replace all"))) is not None:
            self._session.notified.emit(self.tr("Replaced: {count}. One undo takes it back.").format(count=count))

    def _replace(self, wanted: Callable[[Edit], bool], label: str) -> int | None:
        self.refresh()
        listed, text = set(self._list.passages.spans), self.replacement.text()
        try:
            edits = replacements(self._in_scope(self._searched.book), self._query(), text)
        except StorygateError as error:
            self._summary.setText(explain(error))
            return None
        if edits := tuple(edit for edit in edits if edit.span in listed and wanted(edit)):
            self._session.apply(Change(edits), label)
            self.refresh()
        return len(edits)
