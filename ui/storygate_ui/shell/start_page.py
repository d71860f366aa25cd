"""What shows while no story is open."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from storygate_ui.shell import recent
from storygate_ui.shell.projects import Projects
from storygate_ui.theme import icon
from storygate_ui.wording import escaped, menu_text, plain_label

_RECENT_SHOWN = 5


class StartPage(QFrame):
    def __init__(self, projects: Projects) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._projects = projects
        self._choices = QHBoxLayout()
        self._choices.setSpacing(14)
        self._recent = QWidget()
        logo = QLabel()
        logo.setPixmap(icon("storygate").pixmap(72, 72))
        motto = self.tr("Write on. It remembers who died, who holds the sword, and what was promised.")
        self._column = column = QVBoxLayout(self)
        column.addStretch(3)
        for widget in (logo, plain_label("Storygate", "display"), plain_label(motto, "muted")):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addSpacing(30)
        column.addLayout(self._choices)
        self._choices.addStretch()
        self._choices.addStretch()
        column.addSpacing(22)
        column.addWidget(self._recent, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(4)

    def add_choice(self, drawing: str, title: str, detail: str, run: Callable[[], object]) -> None:
        button = QPushButton()
        button.setObjectName("choice")
        button.setAccessibleName(title)
        button.setAutoDefault(False)
        button.setFixedSize(190, 142)
        button.clicked.connect(lambda: run())
        picture = QLabel()
        picture.setPixmap(icon(drawing, "#4a9a83").pixmap(26, 26))
        inside = QVBoxLayout(button)
        inside.setContentsMargins(16, 16, 14, 10)
        for widget in (picture, plain_label(title, "title"), plain_label(detail, "muted", wrap=True)):
            inside.addWidget(widget)
        inside.addStretch()
        self._choices.insertWidget(self._choices.count() - 1, button)

    def showEvent(self, event: QShowEvent) -> None:
        listing = QWidget()
        column = QVBoxLayout(listing)
        column.setSpacing(0)
        paths = recent.paths()[:_RECENT_SHOWN]
        if paths:
            column.addWidget(plain_label(self.tr("Recent"), "heading"), alignment=Qt.AlignmentFlag.AlignHCenter)
        for path in paths:
            button = QPushButton(menu_text(path.stem))
            button.setFlat(True)
            button.setToolTip(escaped(str(path)))
            button.clicked.connect(lambda _=False, path=path: self._projects.open(path))
            column.addWidget(button)
        self._column.replaceWidget(self._recent, listing)
        self._recent.hide()
        self._recent.deleteLater()
        self._recent = listing
        listing.show()
