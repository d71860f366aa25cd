"""The import and export commands."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from storygate_ui.shell.window import MainWindow
from storygate_ui.transfer.exporting import Exporting
from storygate_ui.transfer.importing import Importing
from storygate_ui.wording import language


class TransferCommands(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        bring, send = Importing(window), Exporting(window)
        add, always = window.add_action, partial(window.add_action, needs_story=False)
        always("file/import", self.tr("Import a manuscript…"), bring.ask_file, "Ctrl+Shift+O")
        always("file/import", self.tr("Import a folder of chapters…"), bring.ask_folder)
        add("file/import", self.tr("Import more chapters…"), partial(bring.ask_file, append=True))
        add("file/import", self.tr("Import a bible…"), bring.ask_bible)
        add("file/export", self.tr("Export…"), send.ask_book, "Ctrl+Shift+E")
        add("file/export", self.tr("Export the bible as JSON…"), partial(send.ask_bible, ".json"))
        add("file/export", self.tr("Export the cast as CSV…"), partial(send.ask_bible, ".csv"))
        add("chapter", self.tr("Copy for publishing"), send.copy_chapter, "Ctrl+Shift+C")
        samples = QMenu(self.tr("Open a sample story"), window)
        samples.addAction("中文", partial(bring.open_sample, "zh"))
        samples.addAction("English", partial(bring.open_sample, "en"))
        window.menus.place("help", samples.menuAction())
        window.projects.import_wanted.connect(bring.start)
        choose = window.start_page.add_choice
        choose("import", self.tr("Import"), self.tr("Text, Markdown or Word, from a file."), bring.ask_file)
        detail = self.tr("A short story with a few slips to find.")
        choose("book", self.tr("Sample"), detail, lambda: bring.open_sample(language()))


def install(window: MainWindow) -> None:
    TransferCommands(window)
