"""The interface language, and the writer's text made safe to show."""

import html
from datetime import datetime
from importlib.resources import files
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QLabel, QWidget

from storygate.story.errors import StorygateError
from storygate.story.message import Language, Message

W = TypeVar("W", bound=QWidget)
_installed: list[QTranslator] = []


def language() -> Language:
    return "zh" if QLocale().language() == QLocale.Language.Chinese else "en"


def say(message: Message) -> str:
    return message.render(language())


def explain(error: BaseException) -> str:
    return say(error.message) if isinstance(error, StorygateError) else str(error) or type(error).__name__


def moment(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M}"


def escaped(text: str) -> str:
    """For rich text. Tooltips guess their format, so the writer's words always go through this."""
    return f"<span style='white-space: pre-wrap'>{html.escape(text)}</span>"


def menu_text(text: str) -> str:
    """For menus, buttons and tabs, where & would mark a shortcut."""
    return text.replace("&", "&&")


def plain_label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never reads its text as HTML. The roles are muted, heading, title and display."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    label.setWordWrap(wrap)
    return label


def named(widget: W, name: str) -> W:
    """Gives a control that has no label the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    return widget


def install_language(application: QCoreApplication, choice: str) -> None:
    """`choice` is "zh", "en", or empty to follow the system."""
    chinese = (choice or next(iter(QLocale.system().uiLanguages()), "en")).startswith("zh")
    QLocale.setDefault(QLocale("zh_CN" if chinese else "en_US"))
    while _installed:
        application.removeTranslator(_installed.pop())
    if not chinese:
        return
    for name, folder in (
        ("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("ui_zh", str(files("storygate_resources") / "translations")),
    ):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
            _installed.append(translator)
