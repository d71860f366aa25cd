"""A chapter's earlier texts, each compared with the present one."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QPlainTextEdit, QWidget

from storygate.store import Project, diff
from storygate.story.book import Chapter
from storygate_ui.dialogs import Dialog
from storygate_ui.theme import colors
from storygate_ui.wording import moment


class VersionsDialog(Dialog):
    def __init__(self, parent: QWidget, project: Project, chapter: Chapter) -> None:
        versions = project.versions(chapter.id)
        explanation = self.tr("Struck-out text has been removed since that version, and green text has been added.")
        super().__init__(parent, self.tr("Chapter history"), self.tr("Restore this version"), explanation)
        self._project = project
        self._present = chapter.text
        self._versions = versions
        self.text = ""
        """Of the chosen version."""
        self._comparison = QPlainTextEdit(readOnly=True)
        self._comparison.setPlaceholderText(self.tr("Earlier versions appear here as you write."))
        listing = QListWidget()
        for version in versions:
            before = self.tr("Before “{command}”").format(command=version.snapshot) if version.snapshot else ""
            size = self.tr("Characters: {count}").format(count=version.length)
            listing.addItem("\n".join(filter(None, (moment(version.kept_at), before, size))))
        listing.currentRowChanged.connect(self._compare)
        row = QHBoxLayout()
        row.addWidget(listing, 1)
        row.addWidget(self._comparison, 3)
        self.body.addLayout(row)
        self.resize(900, 580)
        self.allow(False)
        listing.setCurrentRow(0)

    def _compare(self, row: int) -> None:
        self.allow(False)
        self.text = self._project.version_text(self._versions[row])
        looks = {change: QTextCharFormat() for change in ("same", "removed", "added")}
        looks["removed"].setBackground(QColor(colors().removed))
        looks["removed"].setFontStrikeOut(True)
        looks["added"].setBackground(QColor(colors().added))
        self._comparison.clear()
        cursor, first_change = QTextCursor(self._comparison.document()), None
        cursor.beginEditBlock()
        for change, text in diff(self.text, self._present):
            if change != "same" and first_change is None:
                first_change = cursor.position()
            cursor.insertText(text, looks[change])
        cursor.endEditBlock()
        cursor.setPosition(first_change or 0)
        self._comparison.setTextCursor(cursor)
        self._comparison.centerCursor()
        self.allow(self.text != self._present)
