"""Launch. The writer gets the page first, and can type on it while the rest of the program loads.

One chapter is shown, with a glimpse of the last findings. The whole project loads on another thread, the features are
installed between keys, and the session takes over the page as it stands. Nothing imported here may import pydantic or
sqlite-utils.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from storygate.store import ProjectError, peek_chapter
from storygate.story.book import Book, Chapter, language_of
from storygate_ui.shell import recent
from storygate_ui.shell.glimpse import GlimpsePanel, recall_glimpse
from storygate_ui.shell.window import MainWindow

if TYPE_CHECKING:
    from storygate.store import Project

_STEP_MS = 2
_REPORT_PATIENCE_MS = 1500
_PAINT_PATIENCE_SECONDS = 0.3


class Opening(QObject):
    finished = Signal()

    def __init__(self, path: Path | None) -> None:
        """Makes the window. Without a sound, free project at `path`, it is whole from the start."""
        super().__init__()
        place = recent.place_in(path.resolve()) if path and path.suffix.lower() == recent.SUFFIX else None
        chapter = peek_chapter(path, place.chapter) if path and place else None
        self.window = MainWindow(bare=chapter is not None)
        self.setParent(self.window)
        self._hurried = False
        self._glimpse: GlimpsePanel | None = None
        if path and place and chapter:
            self._show_page(path, chapter, place.start if chapter.id == place.chapter else 0)
            self._steps = self._load_behind_page(path, chapter)
        else:
            self.window.show()
            self._steps = self._open_plainly(path)
        self._watched = self.window, self.window.editor, self.window.menus
        for widget in self._watched:
            widget.installEventFilter(self)
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def finish(self) -> None:
        """Does at once whatever is left. Call it before using the window's session or projects."""
        self._hurried = True
        while self._timer.isActive():
            self._step()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        opens_menu = watched is self.window.menus and event.type() == QEvent.Type.MouseButtonPress
        if opens_menu or event.type() in (QEvent.Type.Close, QEvent.Type.Drop) or _is_command(event):
            self.finish()
        return False

    def _step(self) -> None:
        self._timer.stop()
        try:
            next(self._steps)
        except StopIteration:
            for widget in self._watched:
                widget.removeEventFilter(self)
            self.finished.emit()
        except Exception:
            # Nothing would ever save what is typed from here on.
            self.window.editor.setReadOnly(self.window.is_opening or not self.window.session.chapter)
            raise
        else:
            self._timer.start()

    def _show_page(self, path: Path, chapter: Chapter, caret: int) -> None:
        window = self.window
        window.page.title.setText(chapter.title)
        window.page.title.setCursorPosition(0)
        window.editor.load(chapter.text)
        window.page.set_language(language_of(chapter.text))
        if glimpse := recall_glimpse(path):
            self._glimpse = GlimpsePanel(glimpse, window.workspace.areas["bottom"], window.editor, chapter.id)
        window.menus.setEnabled(False)
        window.show()
        window.show_page()
        window.editor.select(caret, caret)

    def _open_plainly(self, path: Path | None) -> Iterator[None]:
        if path:
            self.window.projects.open(path)
        yield

    def _load_behind_page(self, path: Path, chapter: Chapter) -> Iterator[None]:
        deadline = time.monotonic() + _PAINT_PATIENCE_SECONDS
        while not (self._hurried or self.window.windowHandle().isExposed()) and time.monotonic() < deadline:
            yield
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as thread:
            loading = thread.submit(_load, path)
            while not (self._hurried or loading.done()):
                yield
        yield from self.window.furnish()
        self.window.menus.setEnabled(True)
        project = loading.result()
        if project and chapter in project.story.book.chapters:
            self.window.projects.adopt(project, on_page=chapter.id)
            self._hand_over_findings()
        else:
            if project:
                project.close()
            if self._glimpse:
                self._glimpse.dismiss()
            self._start_over(path, chapter)

    def _hand_over_findings(self) -> None:
        """The recalled report is due at once. Without one, the real panel says that the book is being read."""
        if glimpse := self._glimpse:
            self.window.session.report_ready.connect(glimpse.dismiss)
            self.window.session.opened.connect(glimpse.dismiss)
            QTimer.singleShot(_REPORT_PATIENCE_MS, glimpse, glimpse.dismiss)

    def _start_over(self, path: Path, chapter: Chapter) -> None:
        """The project is damaged further on, or has just been taken or changed. Typing gets a project of its own."""
        from storygate.story.snapshot import Story

        window, kept = self.window, None
        window.editor.finish_composing()
        text, caret = window.editor.text(), window.editor.selection()
        window.session.open(None)
        if text != chapter.text:
            window.projects.create(Story(Book((Chapter.new(chapter.title, text),), path.stem)))
            window.editor.select(*caret)
            kept = window.session.project
        window.projects.open(path)
        if kept:
            window.banner.add(self.tr("What you typed while the book was opening is in {path}").format(path=kept.path))


def _is_command(event: QEvent) -> bool:
    """Qt announces a key before it looks for a shortcut, so there is time to install one."""
    if not (event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)):
        return False
    key, held = event.key(), event.modifiers()
    with_control, with_alt = Qt.KeyboardModifier.ControlModifier in held, Qt.KeyboardModifier.AltModifier in held
    return (
        Qt.Key.Key_F1 <= key <= Qt.Key.Key_F35
        or ((with_control or with_alt) and Qt.Key.Key_Space < key < Qt.Key.Key_Escape)
        or (with_control and with_alt and key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown))
    )


def _load(path: Path) -> Project | None:
    from storygate.store import Project

    try:
        return Project.open(path)
    except ProjectError:
        return None
