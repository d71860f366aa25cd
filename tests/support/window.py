"""Drives the window as a writer does: by the text that is on screen."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QLineEdit, QWidget

from storygate.story.book import Span


def visible_text(item):
    return item.text().replace("&&", "\0").replace("&", "").replace("\0", "&").rstrip("…")


def find_action(menu, path):
    """`menu` is a window, a menu bar or a menu, and `path` is like "Edit/Undo". An ellipsis is left out."""
    menu = menu.menuBar() if hasattr(menu, "menuBar") else menu
    name, _, rest = path.partition("/")
    if hasattr(menu, "aboutToShow"):
        menu.aboutToShow.emit()
    actions = {visible_text(action): action for action in menu.actions() if action.isVisible()}
    assert name in actions, f"{name!r} is not among {list(actions)}"
    return find_action(actions[name].menu(), rest) if rest else actions[name]


def trigger(menu, path):
    action = find_action(menu, path)
    assert action.isEnabled(), f"{path} is disabled"
    action.trigger()


def click(parent, text):
    shown = [each for each in parent.findChildren(QAbstractButton) if each.isVisibleTo(parent)]
    buttons = {visible_text(each) or each.accessibleName(): each for each in shown}
    assert text in buttons, f"{text!r} is not among {list(buttons)}"
    assert buttons[text].isEnabled(), f"{text} is disabled"
    buttons[text].click()


def open_dialogs():
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]


def dialog(title=None):
    """The one open dialog, or the one with that title."""
    (found,) = [each for each in open_dialogs() if title in (None, each.windowTitle())]
    return found


def answer(text, button):
    """Fills in the open dialog's first field."""
    dialog().findChild(QLineEdit).setText(text)
    click(dialog(), button)


def control(parent, name):
    """The widget that a screen reader calls by that name."""
    (found,) = [each for each in parent.findChildren(QWidget) if each.accessibleName() == name]
    return found


def labels(parent):
    return "\n".join(each.text() for each in parent.findChildren(QLabel) if each.isVisibleTo(parent))


def choose_path(path):
    (chooser,) = [each for each in open_dialogs() if isinstance(each, QFileDialog)]
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def enter(window, text="", composing=""):
    """Types at the caret through an input method."""
    event = QInputMethodEvent(composing, [])
    event.setCommitString(text)
    QApplication.sendEvent(window.editor, event)


def span_of(window, quote, chapter=None):
    """The first place of a quote, by default in the open chapter."""
    chapter = chapter or window.session.chapter
    start = window.session.story.book.chapter(chapter).text.index(quote)
    return Span(chapter, start, start + len(quote))


def texts(window):
    return [chapter.text for chapter in window.session.story.book.chapters]


def titles(window):
    return [chapter.title for chapter in window.session.story.book.chapters]


def put_cursor(window, offset):
    window.session.go_to(Span(window.session.chapter, offset, offset))


def settle(qtbot, window):
    """Saves, and waits for the check and for every job and task."""
    window.session.save()
    qtbot.waitUntil(lambda: not window.session.busy, timeout=220_000)


def delete_pending():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
