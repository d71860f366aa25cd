"""The Timeline view: lanes for characters and items, or the chart of one figure."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QStackedWidget, QToolButton, QVBoxLayout, QWidget

from storygate.memory.pictures.lanes import Timeline
from storygate.memory.pictures.ledgers import ledgers_in, points_of
from storygate.story.bible import EntityKind
from storygate.story.book import Span
from storygate.story.claims import Key
from storygate_ui.cards import tinted
from storygate_ui.choices import choice, fill
from storygate_ui.session import Session
from storygate_ui.timeline.chart import Chart
from storygate_ui.timeline.lanes import GLYPHS, Lanes, mark_color

_FIGURES = "figures"


class TimelineView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._timeline: Timeline | None = None
        self._ledgers: dict[Key, str] = {}
        self.subject = choice(
            [
                ("", self.tr("Everything")),
                (EntityKind.CHARACTER.value, self.tr("Characters")),
                (EntityKind.ITEM.value, self.tr("Items")),
                (_FIGURES, self.tr("Figures")),
            ]
        )
        self.search = QLineEdit(placeholderText=self.tr("Find a name"), clearButtonEnabled=True)
        self.ledger = choice()
        self.ledger.setPlaceholderText(self.tr("No figure has been read yet"))
        self.lanes, self.chart = Lanes(self.tr("Timeline")), Chart(self.tr("Chart"))
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText)
        self._canvases = QStackedWidget()
        self._lay_out()
        self.subject.currentIndexChanged.connect(self._show)
        self.search.textChanged.connect(self._show)
        self.ledger.currentIndexChanged.connect(self._show_chart)
        session.report_ready.connect(self._refresh)
        session.opened.connect(self._start_over)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _start_over(self) -> None:
        """The last book's picture must not stand for this one while it is being read."""
        self._timeline = None
        self._canvases.setVisible(False)
        self._refresh()

    def _refresh(self) -> None:
        current = self._timeline and self._timeline.report is self._session.report
        if self.isVisible() and not current:
            self._session.work.run_job(
                lambda checker, report: (Timeline(report), ledgers_in(report)), self._take, key=self
            )

    def _take(self, made: tuple[Timeline, dict[Key, str]]) -> None:
        name = self.ledger.currentText()
        self._timeline, self._ledgers = made
        fill(self.ledger, enumerate(self._ledgers.values()))
        self.ledger.setCurrentText(name)
        self._canvases.setVisible(True)
        self._show()

    def _show(self) -> None:
        kind, wanted = self.subject.currentData(), self.search.text().strip().casefold()
        self._canvases.setCurrentWidget(self.chart if kind == _FIGURES else self.lanes)
        self.ledger.setVisible(kind == _FIGURES)
        for widget in (self.search, self._legend):
            widget.setVisible(kind != _FIGURES)
        names = {"gain": self.tr("item"), "wound": self.tr("wound"), "end": self.tr("death"), "slip": self.tr("slip")}
        self._legend.setText(
            "&nbsp; ".join(tinted(GLYPHS[key], mark_color(key)) + tinted(f" {names[key]}") for key in names)
        )
        if self._timeline:
            rows = [
                (entity.id, entity.name)
                for entity in self._timeline.entities
                if kind in ("", entity.kind) and any(wanted in name.casefold() for name in entity.spellings)
            ]
            self.lanes.show_lanes(self._timeline, rows if kind or wanted else [("", self.tr("Scenes")), *rows])
        self._show_chart()

    def _show_chart(self) -> None:
        if self._timeline:
            report, row = self._timeline.report, self.ledger.currentIndex()
            self.chart.show_points(points_of(list(self._ledgers)[row], report) if row >= 0 else [], report.story.book)

    def _go_to(self, span: Span) -> None:
        if span.chapter and self._timeline:
            self._session.go_to(span, self._timeline.report.story)

    def _lay_out(self) -> None:
        tools = QHBoxLayout()
        tools.setSpacing(8)
        tools.setContentsMargins(10, 8, 10, 8)
        tools.addWidget(self.subject)
        tools.addWidget(self.search, 1)
        tools.addWidget(self.ledger, 1)
        tools.addWidget(self._legend)
        for text, name, steps in (("−", self.tr("Zoom out"), -1), ("+", self.tr("Zoom in"), 1)):
            button = QToolButton()
            button.setText(text)
            button.setToolTip(name)
            button.clicked.connect(
                lambda _=False, steps=steps: (self.chart if self.chart.isVisible() else self.lanes).zoom(steps)
            )
            tools.addWidget(button)
        for canvas in (self.lanes, self.chart):
            self._canvases.addWidget(canvas)
            canvas.chosen.connect(self._go_to)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(tools)
        layout.addWidget(self._canvases, 1)
        layout.addStretch()
        self.ledger.hide()
