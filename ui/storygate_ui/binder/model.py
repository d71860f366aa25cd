"""The binder's rows. Qt holds their data, so that scrolling a long book runs no Python."""

from functools import cache

from PySide6.QtCore import QLocale, QModelIndex, QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QStandardItem, QStandardItemModel

from storygate.story.book import Book, Chapter
from storygate.story.canon import ChapterMode, Mode
from storygate.story.findings import Severity
from storygate_ui.binder.counts import Counts
from storygate_ui.session import Session
from storygate_ui.theme import colors, severity_color
from storygate_ui.wording import escaped

CHAPTER = Qt.ItemDataRole.UserRole
_MODE_SIGNS = {Mode.FLASHBACK: "↩ ", Mode.RESET: "↻ ", Mode.NEW_WORLD: "◇ "}


class BinderModel(QStandardItemModel):
    def __init__(self, session: Session, counts: Counts) -> None:
        super().__init__(0, 3, session)
        self._session = session
        self._counts = counts
        self._rows: dict[str, list[QStandardItem]] = {}
        self._layout: list[tuple[str, str]] = []
        self._colors = colors()
        self._shown: dict[str, object] = {}
        self._slips: dict[str, tuple[int, Severity]] = {}
        self.statuses = {"draft": self.tr("Draft"), "revising": self.tr("Being revised"), "final": self.tr("Final")}
        self.modes = {
            Mode.PRESENT: self.tr("Follows on from the last chapter"),
            Mode.FLASHBACK: self.tr("A flashback"),
            Mode.RESET: self.tr("The same world starts again (rebirth, a time loop)"),
            Mode.NEW_WORLD: self.tr("A new world"),
        }
        counts.changed.connect(self._show_counts)
        session.report_ready.connect(self._show_slips)

    def index_of(self, chapter: str) -> QModelIndex:
        return self._rows[chapter][0].index() if chapter in self._rows else QModelIndex()

    def chapters_under(self, index: QModelIndex) -> list[str]:
        """A chapter's id, or those of a volume."""
        index = index.siblingAtColumn(0)
        rows = [self.index(row, 0, index) for row in range(self.rowCount(index))] or [index]
        return [row.data(CHAPTER) for row in rows] if index.isValid() else []

    def refresh(self) -> bool:
        """True if the rows were built again."""
        story = self._session.story
        layout = [(chapter.id, chapter.volume) for chapter in story.book.chapters]
        rebuilt = layout != self._layout or colors() != self._colors
        if rebuilt:
            self._colors, blank = colors(), _blank_row()
            self._layout, self._shown, self._slips = layout, {}, {}
            self._rows = {chapter: [QStandardItem(cell) for cell in blank] for chapter, _ in layout}
        modes = {mark.chapter: mark.mode for mark in story.decisions.of(ChapterMode)}
        for chapter in story.book.chapters:
            look = chapter.title, chapter.status, chapter.published, modes.get(chapter.id, Mode.PRESENT)
            if self._shown.get(chapter.id) != look:
                self._shown[chapter.id] = look
                self._describe(chapter, look[-1])
        if rebuilt:
            self._show_counts(list(self._rows))
            self._show_slips()
            self._attach(story.book)
        return rebuilt

    def _attach(self, book: Book) -> None:
        self.setRowCount(0)
        parent, volume = self.invisibleRootItem(), ""
        for chapter in book.chapters:
            if chapter.volume != volume:
                volume = chapter.volume
                parent = self._add_volume(volume) if volume else self.invisibleRootItem()
            row = self._rows[chapter.id]
            row[0].setData(chapter.id, CHAPTER)
            parent.appendRow(row)

    def _add_volume(self, name: str) -> QStandardItem:
        item = QStandardItem(name)
        font = item.font()
        font.setBold(True)
        item.setFont(font)
        item.setToolTip(escaped(name))
        self.appendRow([item, QStandardItem(), QStandardItem()])
        return item

    def _describe(self, chapter: Chapter, mode: Mode) -> None:
        item = self._rows[chapter.id][0]
        status = self.tr("Published") if chapter.published else self.statuses.get(chapter.status, chapter.status)
        item.setText(_MODE_SIGNS.get(mode, "") + chapter.title)
        item.setIcon(_status_icon("published" if chapter.published else chapter.status))
        item.setToolTip(
            escaped("\n".join((chapter.title, status, *([self.modes[mode]] if mode in _MODE_SIGNS else ()))))
        )

    def _show_counts(self, chapters: list[str]) -> None:
        number = QLocale().toString
        for chapter in chapters:
            if chapter in self._rows and (length := self._counts.of(chapter)) is not None:
                self._rows[chapter][2].setText(number(length))

    def _show_slips(self) -> None:
        slips: dict[str, tuple[int, Severity]] = {}
        for finding in self._session.report.findings if self._session.report else ():
            for each in (finding, *finding.repeats) if finding.is_alarm else ():
                number, worst = slips.get(each.span.chapter, (0, each.severity))
                slips[each.span.chapter] = number + 1, worst if worst is Severity.ERROR else each.severity
        for chapter in (slips.keys() | self._slips.keys()) & self._rows.keys():
            if slips.get(chapter) != self._slips.get(chapter):
                number, worst = slips.get(chapter, (0, Severity.HINT))
                item = self._rows[chapter][1]
                item.setText(str(number or ""))
                item.setForeground(severity_color(worst))
                item.setToolTip(self.tr("Slips in this chapter: {count}").format(count=number) if number else "")
        self._slips = slips


def _blank_row() -> list[QStandardItem]:
    _, slips, length = row = [QStandardItem() for _ in range(3)]
    slips.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    length.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    length.setForeground(QColor(colors().muted))
    for cell in row:
        cell.setDropEnabled(False)
    return row


@cache
def _status_icon(status: str) -> QIcon:
    """A ring that fills as the chapter nears its readers."""
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    color = QColor({"published": "#4a9a83", "revising": "#c99532", "final": "#6b93bd"}.get(status, "#a09d94"))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(color, 4))
        painter.drawEllipse(QPointF(24, 24), 12, 12)
        painter.setBrush(color)
        if status in ("published", "final"):
            painter.drawEllipse(QPointF(24, 24), 12, 12)
        elif status == "revising":
            painter.drawChord(12, 12, 24, 24, 90 * 16, 180 * 16)
    return QIcon(pixmap)
