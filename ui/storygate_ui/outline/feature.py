"""Adds the Outline view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from storygate_ui.shell.window import MainWindow


def install(window: MainWindow) -> None:
    def build() -> QWidget:
        from storygate_ui.outline.view import OutlineView

        return OutlineView(window.session)

    window.add_view(QCoreApplication.translate("OutlineView", "Outline"), build)
