"""What shows on hovering: a slip with its earlier passage, or a card about a name."""

from PySide6.QtCore import SIGNAL, SLOT, QObject, QPoint, Qt
from PySide6.QtWidgets import QLabel

from storygate.manuscript.at_hand import named_at
from storygate.story.bible import Entity
from storygate.story.book import Book, Span
from storygate.story.findings import Finding
from storygate.story.notes import note_on
from storygate.story.sentences import sentence_around
from storygate_ui.cards import tinted
from storygate_ui.choices import kind_names
from storygate_ui.editor.underlines import Underlines
from storygate_ui.session import Session
from storygate_ui.theme import severity_color
from storygate_ui.wording import escaped, say

_WIDTH = 400
_GAP = 20
_FACTS_SHOWN = 10
_NOTE_SHOWN = 200


class Hover(QLabel):
    """Not a tooltip, which the release of the key that asked for it would hide."""

    def __init__(self, session: Session, underlines: Underlines) -> None:
        super().__init__(session.editor.window())
        self.setObjectName("hover")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        editor = session.editor
        for sender, signal in (
            (editor, "cursorPositionChanged()"),
            (editor, "textChanged()"),
            (editor.verticalScrollBar(), "valueChanged(int)"),
        ):
            QObject.connect(sender, SIGNAL(signal), self, SLOT("hide()"))
        editor.unhovered.connect(self.hide)
        self._session = session
        self._underlines = underlines

    def show_at(self, point: QPoint) -> None:
        offset = self._session.editor.offset_at(point)
        self._show(point, "" if offset is None else self._text_at(offset))

    def show_at_cursor(self) -> None:
        offset = self._session.selection().start
        self._show(self._session.editor.cursorRect().center(), self._text_at(offset) or self._text_at(offset - 1))

    def _show(self, point: QPoint, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        room, at = self.window().rect(), self._session.editor.viewport().mapTo(self.window(), point)
        below = at.y() + _GAP + self.height() <= room.bottom()
        top = at.y() + _GAP if below else at.y() - _GAP - self.height()
        self.move(max(0, min(at.x() - _GAP, room.right() - _WIDTH)), max(0, top))
        self.setVisible(bool(text))
        self.raise_()

    def _text_at(self, offset: int) -> str:
        if findings := self._underlines.at(offset):
            return "<hr>".join(_slip(finding, self._underlines.checked.book) for finding in findings)
        entity = named_at(self._session.story.bible, self._session.editor.text(), offset)
        return self._card(entity, offset) if entity else ""

    def _card(self, entity: Entity, offset: int) -> str:
        from storygate.gate.describe import state_of

        session = self._session
        subtitle = " · ".join((kind_names()[entity.kind], *entity.aliases))
        card = f"<big><b>{escaped(entity.name)}</b></big> &nbsp;{tinted(subtitle)}"
        then = session.in_report(Span(session.chapter, offset, offset))
        if session.report and then:
            lines = state_of(entity.id, session.report.history, session.report.story.bible, then.chapter, then.start)
            rows = (
                f"<tr><td>{tinted(say(line.label))} &nbsp;</td><td>{escaped(say(line.value))}</td></tr>"
                for line in lines[:_FACTS_SHOWN]
            )
            card += f"<table style='margin-top: 4px'>{''.join(rows)}</table>" if lines else ""
        note = note_on(session.story.decisions, entity.id)[:_NOTE_SHOWN]
        return card + (f"<p>{escaped(note)}</p>" if note else "")


def _slip(finding: Finding, book: Book) -> str:
    color = severity_color(finding.severity).name()
    text = f"<span style='color: {color}'>●</span> <b>{escaped(say(finding.message))}</b>"
    for span in finding.evidence[:2]:
        whole = sentence_around(book, span)
        before, after = book.quote(whole._replace(end=span.start)), book.quote(whole._replace(start=span.end))
        passage = tinted(before[-60:]) + escaped(book.quote(span)) + tinted(after[:60])
        text += f"<p style='margin: 8px 0 0 14px'>{tinted(book.chapter(span.chapter).title)}<br>{passage}</p>"
    return text
