"""Puts the inspector into the window, with the commands by which the writer corrects and instructs the gate."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from storygate.story.anchors import anchor_at
from storygate.story.book import Span
from storygate.story.canon import CheckSettings, StoryEvent
from storygate.story.events import Event
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Change
from storygate_ui.dialogs import show_dialog
from storygate_ui.inspector.cast import CastCommands
from storygate_ui.inspector.panel import Inspector
from storygate_ui.switches import add_switch
from storygate_ui.wording import menu_text, say

if TYPE_CHECKING:
    from storygate_ui.shell.window import MainWindow

_LONGEST_NAME = 30


class Canon(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._panel = panel = Inspector(window.session)
        self._cast = CastCommands(window, panel)
        window.add_panel("right", self.tr("State"), panel)
        window.entity_chosen.connect(self._show_entity)
        window.preferences_changed.connect(panel.show_state)
        window.editor_menu_opening.connect(self._extend_menu)
        panel.value_wanted.connect(self.set_value)
        panel.event_wanted.connect(self.event_here)
        window.add_action("story/canon", self.tr("Set a value…"), self.set_value)
        window.add_action("story/canon", self.tr("Event at this sentence…"), self.event_here)
        window.add_action("story/canon", self.tr("Your decisions…"), self._list_decisions)
        window.add_action("story/canon", self.tr("Rules and words…"), self._edit_rules)
        add_switch(window, "story/canon", self.tr("Alternate history (架空)"), CheckSettings, "alternate_history")

    def set_value(self, subject: str | None = None, at: Span | None = None) -> None:
        from storygate_ui.inspector.value_dialog import ValueDialog

        story, sentence = self._session.story, self._sentence(at)
        if subject is None:
            text = story.book.quote(sentence)
            named = (each.id for each in story.bible.by_id.values() if any(map(text.__contains__, each.spellings)))
            subject = next(named, "")
        dialog = ValueDialog(self._window, story, self._session.report, subject, sentence)
        show_dialog(dialog, lambda: self._session.apply(dialog.change(), self.tr("Set a value"), base=story))

    def event_here(self, at: Span | None = None) -> None:
        from storygate.gate.authoring import span_of

        story, sentence = self._session.story, self._sentence(at)
        if not story.book.quote(sentence).strip():
            self._session.notified.emit(self.tr("Put the cursor in the sentence where the event happens."))
            return
        here = (
            each
            for each in story.decisions.of(StoryEvent)
            if (span := span_of(each, story)) and span.overlaps(sentence)
        )
        self._edit_event(next(here, None) or StoryEvent(anchor=anchor_at(story.book, sentence), event=Event()))

    def _edit_event(self, placed: StoryEvent) -> None:
        from storygate_ui.inspector.event_dialog import EventDialog

        dialog = EventDialog(self._window, self._session.story.bible, placed)
        show_dialog(dialog, lambda: self._session.apply(Change(put=(dialog.story_event(),)), self.tr("Event")))

    def _list_decisions(self) -> None:
        from storygate_ui.inspector.canon_dialog import CanonDialog

        show_dialog(CanonDialog(self._window, self._session, self._edit_event))

    def _edit_rules(self) -> None:
        from storygate_ui.inspector.rules_dialog import RulesDialog

        dialog = RulesDialog(self._window, self._session.story)
        show_dialog(dialog, lambda: self._session.apply(dialog.change(self._session.story), self.tr("Rules and words")))

    def _extend_menu(self, menu: QMenu, spot: Span) -> None:
        menu.addSeparator()
        self._offer_corrections(menu, spot)
        menu.addAction(self.tr("Record a fact here…"), partial(self.set_value, None, spot))
        menu.addAction(self.tr("Event at this sentence…"), partial(self.event_here, spot))
        selected = self._session.story.book.quote(spot).strip()
        if 0 < len(selected) <= _LONGEST_NAME and "\n" not in selected:
            text = menu_text(self.tr("Add “{name}” to the cast…").format(name=selected))
            menu.addAction(text, partial(self._cast.edit, None, selected))

    def _offer_corrections(self, menu: QMenu, spot: Span) -> None:
        report, sentence = self._session.report, self._session.in_report(self._sentence(spot))
        if report is None or sentence is None:
            return
        from storygate.gate.authoring import misreading, readings_in

        readings = list(readings_in(sentence, report))
        submenu = menu.addMenu(self.tr("This was misread"))
        submenu.setEnabled(bool(readings))
        for words, fact in readings:
            change = misreading(fact, report.story)
            apply = partial(self._session.apply, change, self.tr("Correct a reading"), report.story)
            submenu.addAction(menu_text(say(words)), apply)

    def _sentence(self, at: Span | None) -> Span:
        span = at or self._session.selection()
        if not span.chapter:
            return span
        # A caret just after a full stop belongs to the sentence that it ends, if none follows.
        book = self._session.story.book
        sentence = sentence_around(book, span)
        if not book.quote(sentence).strip() and span.start:
            return sentence_around(book, Span(span.chapter, span.start - 1, span.start - 1))
        return sentence

    def _show_entity(self, entity_id: str) -> None:
        self._window.show_panel(self._panel)
        self._panel.choose(entity_id)


def install(window: MainWindow) -> None:
    Canon(window)
