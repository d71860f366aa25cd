import pytest

from storygate.store import Project
from storygate_ui.shell.window import MainWindow
from support.window import delete_pending, open_dialogs, settle


@pytest.fixture
def new_window(qtbot, own_user_folders):
    """Makes windows with every feature installed. A dialog left open fails the test."""
    windows = []

    def make():
        windows.append(MainWindow())
        windows[-1].show()
        windows[-1].activateWindow()
        qtbot.waitUntil(windows[-1].isActiveWindow)
        return windows[-1]

    yield make
    leaked = open_dialogs()
    titles = [dialog.windowTitle() for dialog in leaked]
    for dialog in leaked:
        dialog.reject()
    for window in windows:
        window.session.open(None)
        window.close()
        window.deleteLater()
    delete_pending()
    assert titles == []


@pytest.fixture
def window(new_window):
    return new_window()


@pytest.fixture
def open_story(qtbot, window):
    """Opens a Story with no file behind it, waits for its check, and gives the window."""

    def open_(story):
        window.session.open(story)
        settle(qtbot, window)
        return window

    return open_


@pytest.fixture
def open_project(qtbot, window, tmp_path):
    """The same, in the file `tmp_path / "book.storygate"`."""

    def open_(story):
        Project.create(tmp_path / "book.storygate", story).close()
        window.projects.open(tmp_path / "book.storygate")
        settle(qtbot, window)
        return window

    return open_
