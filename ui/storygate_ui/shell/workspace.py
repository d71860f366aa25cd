"""The page and the other views, with the panels around them."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSplitter, QStackedWidget, QTabBar, QTabWidget, QVBoxLayout, QWidget

from storygate_ui.preferences import settings

Area: TypeAlias = Literal["left", "right", "bottom"]


def with_strip(strip: QWidget, body: QWidget) -> QWidget:
    """The strip lies along the top of the body, with no gap."""
    whole = QWidget()
    column = QVBoxLayout(whole)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(strip)
    column.addWidget(body, 1)
    return whole


class Workspace(QSplitter):
    def __init__(self) -> None:
        super().__init__()
        self.areas: dict[Area, QTabWidget] = {"left": QTabWidget(), "right": QTabWidget(), "bottom": QTabWidget()}
        self.view_tabs = QTabBar(expanding=False)
        self.view_tabs.currentChanged.connect(self._show_view)
        self._views = QStackedWidget()
        self._builders: list[Callable[[], QWidget]] = []
        self._built: dict[int, QWidget] = {}
        self.bar = QFrame()
        self.bar.setObjectName("bar")
        self.tools = QHBoxLayout(self.bar)
        self.tools.setContentsMargins(8, 0, 8, 0)
        self.tools.setSpacing(2)
        self.tools.addWidget(self.view_tabs)
        self.tools.addStretch()
        self._middle = QSplitter(Qt.Orientation.Vertical)
        self._middle.addWidget(with_strip(self.bar, self._views))
        self._middle.addWidget(self.areas["bottom"])
        for widget in (self.areas["left"], self._middle, self.areas["right"]):
            self.addWidget(widget)
        for splitter, stretched, sizes in ((self, 1, [240, 730, 310]), (self._middle, 0, [440, 225])):
            splitter.setHandleWidth(1)
            splitter.setChildrenCollapsible(False)
            splitter.setStretchFactor(stretched, 1)
            splitter.setSizes(sizes)

    def add_view(self, title: str, build: Callable[[], QWidget]) -> int:
        self._builders.append(build)
        return self.view_tabs.addTab(title)

    def set_corner(self, area: Area, widget: QWidget) -> None:
        """Beside the area's tabs."""
        self.areas[area].setCornerWidget(widget)
        # Qt leaves it hidden in a window that is already on screen.
        widget.show()

    def area_of(self, panel: QWidget) -> Area:
        return next(name for name, tabs in self.areas.items() if tabs.indexOf(panel) >= 0)

    def store_sizes(self) -> None:
        for splitter, key in ((self, "columns"), (self._middle, "rows")):
            # Qt would store the sizes asked for. At launch the panels are empty, and must not shift as they fill.
            if all(splitter.sizes()):
                splitter.setSizes(splitter.sizes())
            settings().setValue(key, splitter.saveState())

    def restore_layout(self) -> None:
        for area, tabs in self.areas.items():
            if not settings().value(f"panels/{area}", True, bool):
                tabs.hide()
        for splitter, key in ((self, "columns"), (self._middle, "rows")):
            if isinstance(state := settings().value(key), QByteArray):
                splitter.restoreState(state)

    def _show_view(self, index: int) -> None:
        if index not in self._built:
            self._built[index] = self._builders[index]()
            self._views.addWidget(self._built[index])
        self._views.setCurrentWidget(self._built[index])
