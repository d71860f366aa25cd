"""The menu bar, filled group by group as features are installed."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

_GROUPS = {
    "file": ("open", "save", "import", "export", "", "backups", "close"),
    "edit": ("undo", "clipboard", "find", "tidy", "", "preferences"),
    "chapter": ("new", "go", "arrange", "marks", "", "history", "trash"),
    "story": ("", "names", "book"),
    "findings": ("go", "fixes"),
    "view": ("views", "panels", "modes", ""),
    "help": ("",),
}


class Menus(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        titles = {
            "file": self.tr("&File"),
            "edit": self.tr("&Edit"),
            "chapter": self.tr("&Chapter"),
            "story": self.tr("&Story"),
            "findings": self.tr("F&indings"),
            "view": self.tr("&View"),
            "help": self.tr("&Help"),
        }
        self.by_name = {name: QMenu(title, self) for name, title in titles.items()}
        self._ends: dict[tuple[str, str], QAction] = {}
        for name, menu in self.by_name.items():
            self.addMenu(menu)
            self._ends.update(((name, group), menu.addSeparator()) for group in _GROUPS[name])

    def place(self, where: str, action: QAction) -> None:
        name, _, group = where.partition("/")
        menu = self.by_name[name]
        if (name, group) not in self._ends:
            self._ends[name, group] = menu.addSeparator()
        menu.insertAction(self._ends[name, group], action)
