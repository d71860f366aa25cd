"""How a manuscript will be split into chapters, before anything is imported."""

from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from storygate.manuscript import Manuscript
from storygate.story.bible import Bible
from storygate.story.errors import StorygateError
from storygate_ui.dialogs import Dialog, Table, ask_path
from storygate_ui.wording import explain, named, plain_label

_PREVIEW_LENGTH = 3000
_SKIPPED_NAMED = 5


class ImportPreview(Dialog):
    def __init__(self, parent: QWidget, manuscript: Manuscript, counts: list[int], open_title: str | None) -> None:
        """With an `open_title`, the chapters may be added to that book."""
        book, number = manuscript.book, QLocale().toString
        summary = self.tr("Chapters: {chapters} · Length: {count}. The file itself is never changed.")
        summary = summary.format(chapters=number(len(counts)), count=number(sum(counts)))
        if manuscript.skipped:
            left_out = self.tr("Files left out, since they are not manuscripts: {count} ({names})")
            names = ", ".join(manuscript.skipped[:_SKIPPED_NAMED])
            summary += "\n" + left_out.format(count=len(manuscript.skipped), names=names)
        super().__init__(parent, self.tr("Import “{title}”").format(title=book.title[:40]), self.tr("Import"), summary)
        self.bible: Bible | None = None
        rows = [(self.tr("(Before the first chapter)"), "", book.front_matter)] if book.front_matter else []
        for chapter, length in zip(book.chapters, counts, strict=True):
            rows.append((" · ".join(filter(None, (chapter.volume, chapter.title))), number(length), chapter.text))
        self._add_chapters(rows)
        self._cast = plain_label(self.tr("The cast will be found in the text."), "muted", wrap=True)
        choose = QPushButton(self.tr("Use a bible file…"), autoDefault=False)
        choose.clicked.connect(self._ask_bible)
        row = QHBoxLayout()
        row.addWidget(self._cast, 1)
        row.addWidget(choose)
        self.body.addLayout(row)
        self.published = QCheckBox(self.tr("These chapters are already published"))
        self.body.addWidget(self.published)
        self._target = named(QComboBox(), self.tr("Where to import"))
        self._target.addItem(self.tr("As a new project"))
        if open_title is not None:
            self._target.addItem(self.tr("At the end of “{title}”").format(title=open_title[:40]))
            self.body.addWidget(self._target)
        self.resize(800, 540)

    @property
    def appending(self) -> bool:
        return self._target.currentIndex() == 1

    def choose_appending(self) -> None:
        self._target.setCurrentIndex(1)

    def _add_chapters(self, rows: list[tuple[str, str, str]]) -> None:
        table = Table((row[:2] for row in rows), 80)
        text = QPlainTextEdit(readOnly=True)
        table.selectionModel().currentRowChanged.connect(
            lambda at: text.setPlainText(rows[at.row()][2][:_PREVIEW_LENGTH])
        )
        table.setCurrentIndex(table.model().index(0, 0))
        row = QHBoxLayout()
        row.addWidget(table, 1)
        row.addWidget(text, 1)
        self.body.addLayout(row, 1)

    def _ask_bible(self) -> None:
        ask_path(self, self.tr("Choose a bible"), self.tr("Bibles") + " (*.json *.csv)", self._use_bible)

    def _use_bible(self, path: Path) -> None:
        from storygate.manuscript.bible_file import read_bible

        try:
            self.bible = read_bible(path)
        except StorygateError as error:
            self.bible = None
            self._cast.setText(explain(error))
        else:
            self._cast.setText(
                self.tr("Names in {file}: {count}").format(file=path.name, count=len(self.bible.entities))
            )
