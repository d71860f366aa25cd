"""What the inspector and its dialogs share."""

import re

from PySide6.QtWidgets import QHBoxLayout, QWidget

_BREAK = re.compile(r"[,，、;；\n]")


def typed_list(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _BREAK.split(text))))


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(4)
    for widget in widgets:
        row.addWidget(widget)
    return row
