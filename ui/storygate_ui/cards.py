"""A read-only pane of text whose links run callbacks."""

from collections.abc import Callable

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser

from storygate_ui.theme import colors
from storygate_ui.wording import escaped


class Card(QTextBrowser):
    """Build the page from `link`, `tinted` and `escaped`, then hand it to `show_html`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setStyleSheet("QTextBrowser { border: none; background: transparent; }")
        self.links: list[tuple[str, Callable[[], object]]] = []
        self._building: list[tuple[str, Callable[[], object]]] = []
        self._html = ""
        self.anchorClicked.connect(self._follow)

    def link(self, text: str, run: Callable[[], object], color: str = "") -> str:
        self._building.append((text, run))
        style = f"color: {color or colors().accent}; text-decoration: none"
        return f"<a href='link:{len(self._building) - 1}' style='{style}'>{escaped(text)}</a>"

    def show_html(self, html: str) -> None:
        self.links, self._building = self._building, []
        if html != self._html:
            self._html = html
            scrolled = self.verticalScrollBar().value()
            self.setHtml(html)
            self.verticalScrollBar().setValue(scrolled)

    def _follow(self, url: QUrl) -> None:
        self.links[int(url.path())][1]()


def tinted(text: str, color: str = "", background: str = "") -> str:
    style = f"background: {background}" if background else f"color: {color or colors().muted}"
    return f"<span style='{style}'>{escaped(text)}</span>"
