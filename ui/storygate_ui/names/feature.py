"""What can be done with the name at the cursor."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from storygate.manuscript.at_hand import named_at
from storygate.story.bible import Entity
from storygate_ui.dialogs import show_dialog
from storygate_ui.names.completion import NameOffers
from storygate_ui.names.rename import RenameDialog
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import menu_text


class NameCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._offers = NameOffers(window.session)
        window.add_action("story/names", self.tr("Complete the name"), self._offers.offer, "Ctrl+J")
        window.add_action("story/names", self.tr("All mentions of the name at the cursor"), self._list, "Shift+F12")
        window.add_action("story/names", self.tr("Rename everywhere…"), self._rename_at_cursor, "Shift+F2")
        window.editor_menu_opening.connect(self._add_entries)
        window.rename_wanted.connect(self._rename)
        self._session.typed.connect(self._on_typed)

    def _at_cursor(self) -> Entity | None:
        bible, text, offset = self._session.story.bible, self._window.editor.text(), self._session.selection().start
        return named_at(bible, text, offset) or named_at(bible, text, offset - 1)

    def _on_typed(self, before: str, after: str) -> None:
        if len(after) > len(before) and self._window.preferences.complete_names and self._window.editor.hasFocus():
            self._offers.offer()

    def _add_entries(self, menu: QMenu) -> None:
        if entity := self._at_cursor():
            menu.addSeparator()
            for text, signal in (
                (self.tr("Show “{name}” in the State panel"), self._window.entity_chosen),
                (self.tr("All mentions of “{name}”"), self._window.mentions_wanted),
                (self.tr("Rename “{name}” everywhere…"), self._window.rename_wanted),
            ):
                action = menu.addAction(text.format(name=menu_text(entity.name)))
                action.triggered.connect(lambda _=False, signal=signal: signal.emit(entity.id))

    def _list(self) -> None:
        if entity := self._at_cursor():
            self._window.mentions_wanted.emit(entity.id)
        else:
            self._session.notified.emit(self.tr("Put the cursor on a name from the cast first."))

    def _rename_at_cursor(self) -> None:
        entity = self._at_cursor()
        self._rename(entity.id if entity else "")

    def _rename(self, entity: str) -> None:
        story = self._session.story
        if not story.bible.by_id:
            self._session.notified.emit(self.tr("There is nobody in the cast yet."))
            return
        dialog = RenameDialog(self._window, story, entity)
        show_dialog(dialog, lambda: self._session.apply(dialog.change(), dialog.windowTitle(), story))


def install(window: MainWindow) -> None:
    NameCommands(window)
