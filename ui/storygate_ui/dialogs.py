"""Dialogs never block: each is shown with `show_dialog`, and calls back when it is accepted."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from storygate.story.folders import user_folder
from storygate_ui.preferences import settings
from storygate_ui.wording import plain_label


class Dialog(QDialog):
    """A title, a `body` to fill, and buttons. With no `action` there is only Close."""

    def __init__(self, parent: QWidget, title: str, action: str = "", explanation: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = QVBoxLayout()
        self.body.setSpacing(10)
        standard = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(standard.Ok | standard.Cancel if action else standard.Close)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        if action:
            self.buttons.button(standard.Cancel).setAutoDefault(False)
            self.buttons.button(standard.Ok).setText(action)
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 18, 22, 18)
        layout.setSpacing(12)
        # A minimum width on the dialog itself would let wider contents be cut off.
        layout.addStrut(376)
        layout.addWidget(plain_label(title, "title"))
        if explanation:
            layout.addWidget(plain_label(explanation, "muted", wrap=True))
        layout.addLayout(self.body, 1)
        layout.addWidget(self.buttons)

    def open(self) -> None:
        # Tab follows the order of adoption, and the buttons were adopted before the body was filled.
        self.buttons.setParent(None)
        self._column.addWidget(self.buttons)
        # A list that chose its current row early has laid its rows out without the theme's padding.
        self.ensurePolished()
        for view in self.findChildren(QListWidget):
            view.doItemsLayout()
        super().open()

    def allow(self, allowed: bool) -> None:
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(allowed)


class Table(QTreeWidget):
    """Rows of a name and a short value."""

    def __init__(self, rows: Iterable[Sequence[str]], value_width: int) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(1, value_width)
        for row in rows:
            QTreeWidgetItem(self, row).setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


def show_dialog(dialog: QDialog, accepted: Callable[[], object] | None = None) -> None:
    if accepted:
        dialog.accepted.connect(accepted)
    dialog.finished.connect(dialog.deleteLater)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.open()


def confirm(parent: QWidget, title: str, explanation: str, action: str, accepted: Callable[[], object]) -> None:
    show_dialog(Dialog(parent, title, action, explanation), accepted)


def ask_text(parent: QWidget, title: str, action: str, text: str, accepted: Callable[[str], object]) -> None:
    dialog = Dialog(parent, title, action)
    field = QLineEdit(text)
    field.setAccessibleName(title)
    field.selectAll()
    field.textChanged.connect(lambda typed: dialog.allow(bool(typed.strip())))
    dialog.allow(bool(text.strip()))
    dialog.body.addWidget(field)
    field.setFocus()
    show_dialog(dialog, lambda: accepted(field.text().strip()))


def file_name(title: str) -> str:
    """A name that every system accepts."""
    return re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", title)[:60].strip(" .") or "Storygate"


def documents_folder() -> Path:
    """Where new projects go."""
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    portable = "STORYGATE_HOME" in os.environ
    return documents / "Storygate" if documents.is_dir() and not portable else user_folder("data") / "projects"


def ask_path(
    parent: QWidget, title: str, name_filter: str, chosen: Callable[[Path], object], save_as: str = ""
) -> None:
    """A file to open; with `save_as` (a suggested name), one to write; with no filter, a folder."""
    dialog = QFileDialog(parent, title, str(settings().value("folder", Path.home())), name_filter)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile if name_filter else QFileDialog.FileMode.Directory)

    def accepted() -> None:
        path = Path(dialog.selectedFiles()[0])
        settings().setValue("folder", str(path.parent))
        chosen(path)

    show_dialog(dialog, accepted)
