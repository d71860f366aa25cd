"""The rows that need a window. Each runs in a process of its own, and prints its seconds as JSON."""

import itertools
import json
import os
import statistics
import sys
import time
from pathlib import Path

from books import DEATH, NO_DEATH

REPEATS = 9
KEYS = 600
KEY_GAP = 0.015
LAUNCH_KEY_GAP = 0.05
LONG_CHAPTER = 20_000


def wait(condition, most=600):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, deadline = QEventLoop(), time.perf_counter() + most
    timer = QTimer(interval=2)
    timer.timeout.connect(lambda: (condition() or time.perf_counter() > deadline) and loop.quit())
    timer.start()
    loop.exec()
    assert condition(), "timed out"


def pause(seconds):
    end = time.perf_counter() + seconds
    wait(lambda: time.perf_counter() >= end)


def in_the_app(project, measure):
    """Starts the app as its launcher does, and measures once its event loop runs."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from storygate_ui import launch

    def begin():
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
        (window,) = [each for each in QApplication.topLevelWidgets() if hasattr(each, "editor")]
        print(json.dumps(measure(window)), flush=True)
        window.close()
        os._exit(0)

    run = QApplication.exec
    QApplication.exec = lambda *_: (QTimer.singleShot(0, begin), run())[1]
    sys.argv = ["storygate-gui", project]
    launch.main()


def opened(window):
    """The session, once it has the project."""
    wait(lambda: not window.is_opening and window.session.chapter, 60)
    return window.session


def saves(window):
    from PySide6.QtGui import QTextCursor

    from storygate.story.book import Span
    from storygate_ui.inspector.panel import Inspector

    session, stamps = opened(window), {}
    session.chapter_findings_ready.connect(lambda: stamps.setdefault("underlines", time.perf_counter()))
    session.report_ready.connect(lambda: stamps.setdefault("settled", time.perf_counter()))

    def timed_save():
        stamps.clear()
        start = time.perf_counter()
        session.save()
        wait(lambda: len(stamps) == 2)
        wait(lambda: not session.busy)
        return stamps["underlines"] - start, stamps["settled"] - start

    def rest(span):
        session.go_to(span)
        pause(2)
        wait(lambda: not session.busy)

    first, last = session.story.book.chapters[0], session.story.book.chapters[-1]
    wait(lambda: not session.busy)
    rest(Span(last.id, len(last.text), len(last.text)))
    at_the_end = []
    for number in range(REPEATS):
        window.editor.textCursor().insertText(f"雨下了第{number}阵。")
        at_the_end.append(timed_save())
    moves = []
    inspector = window.findChild(Inspector)
    inspector.choose(next(each.id for each in session.story.bible.entities if each.name == "宋江"))
    for offset in range(100, 2800, 300):
        session.go_to(Span(last.id, offset, offset))
        start = time.perf_counter()
        session.cursor_moved.emit(session.selection())
        inspector.repaint()
        moves.append(time.perf_counter() - start)
    rest(Span(first.id, 0, 0))
    at_the_start = []
    for number in range(REPEATS + 1):
        old, new = (NO_DEATH, DEATH) if number % 2 else (DEATH, NO_DEATH)
        cursor = window.editor.textCursor()
        cursor.setPosition(0)
        cursor.setPosition(len(old), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(new)
        at_the_start.append(timed_save())
    pause(6)
    return {
        "last": statistics.median(early for early, _ in at_the_end),
        "first": statistics.median(early for early, _ in at_the_start),
        "settled": statistics.median(late for _, late in at_the_start),
        "cursor": statistics.median(moves),
    }


def type_into(editor, until=lambda: True):
    """A key's time runs from when it is due until it is painted, so waiting for the interpreter counts."""
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest

    gaps, last = [], [time.perf_counter()]

    def press():
        QTest.keyClick(editor, Qt.Key.Key_A)
        editor.viewport().repaint()
        end = time.perf_counter()
        gaps.append(end - last[0] - KEY_GAP)
        last[0] = end
        if len(gaps) % 20 == 0:
            for _ in range(20):
                editor.textCursor().deletePreviousChar()
            last[0] = time.perf_counter()
        timer.start()

    timer = QTimer(singleShot=True, interval=int(KEY_GAP * 1000), timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(press)
    timer.start()
    wait(lambda: len(gaps) >= KEYS and until())
    timer.stop()
    return {"p99": statistics.quantiles(gaps, n=100)[98], "stall": max(gaps[5:]), "keys": len(gaps)}


def long_chapter(folder):
    return (Path(folder) / "500k.txt").read_text("utf-8")[:LONG_CHAPTER]


def typing(window):
    from storygate.story.book import Span

    session = opened(window)
    assert session.report is None, "the whole-book check must still be running"
    session.go_to(Span(session.chapter, LONG_CHAPTER // 2, LONG_CHAPTER // 2))
    pause(0.5)
    reports = []
    session.report_ready.connect(reports.append)
    # On past the check, through what follows a report: proving fixes, looking for names, and the next saves.
    return type_into(window.editor, lambda: len(reports) >= 3)


def bare_typing(folder):
    from PySide6.QtGui import QFont
    from PySide6.QtWidgets import QApplication, QTextEdit

    application = QApplication([])
    editor = QTextEdit()
    font = QFont("Noto Serif CJK SC")
    font.setPixelSize(18)
    editor.setFont(font)
    editor.setPlainText(long_chapter(folder))
    editor.resize(730, 480)
    editor.show()
    cursor = editor.textCursor()
    cursor.setPosition(LONG_CHAPTER // 2)
    editor.setTextCursor(cursor)
    pause(0.5)
    print(json.dumps(type_into(editor)))
    application.quit()


def launched(window):
    """Ready is when the window and a first key are painted. Keys go on until it is whole, and none may be lost."""
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QApplication

    from storygate_ui.shell.glimpse import GlimpsePanel

    editor, painted = window.editor, []

    def press():
        QApplication.sendEvent(editor, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, Qt.KeyboardModifier(0), "a"))
        editor.repaint()
        painted.append(time.time())

    if not window.windowHandle().isExposed():
        wait(window.windowHandle().isExposed)
    length = len(editor.text())
    window.repaint()
    press()
    glimpse = window.findChild(GlimpsePanel)
    listed = glimpse.list.topLevelItemCount() if glimpse and glimpse.isVisible() else 0
    while window.is_opening:
        pause(LAUNCH_KEY_GAP)
        press()
    session, whole = window.session, time.time()
    wait(lambda: session.report)
    shown = time.time()
    assert length and len(session.story.book.chapter(session.chapter).text) == length + len(painted)
    session.undo()
    session.save()
    wait(lambda: not session.busy)
    checked = time.time()
    # The findings are put by for the next launch once the checker is idle.
    pause(2)
    stall = max((late - early - LAUNCH_KEY_GAP for early, late in itertools.pairwise(painted)), default=0)
    return {
        "ready": painted[0],
        "whole": whole,
        "findings": shown,
        "listed": listed,
        "checked": checked,
        "stall": stall,
    }


def bare_launch():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QMainWindow, QTextEdit

    application = QApplication([])
    window = QMainWindow()
    window.setCentralWidget(QTextEdit("雨停了。"))
    window.resize(1280, 800)
    window.show()
    QTimer.singleShot(0, lambda: (window.repaint(), print(json.dumps({"ready": time.time()})), application.quit()))
    application.exec()


if __name__ == "__main__":
    task, argument = sys.argv[1:]
    if task == "bare_launch":
        bare_launch()
    elif task == "bare_typing":
        bare_typing(argument)
    else:
        in_the_app(argument, {"saves": saves, "typing": typing, "launched": launched}[task])
