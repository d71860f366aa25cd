"""The light and dark looks. Ask for `colors()` when painting, and repaint on the window's `preferences_changed`.

The style sheet knows these properties: `role` on labels (see `plain_label`), `primary` and `flat` on push buttons,
and `card` on frames.
"""

from importlib.resources import files
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from storygate_ui.wording import language

STYLE = "Fusion"
"""The style sheet is written for it."""
_ICONS = files("storygate_resources") / "icons"


class Colors(NamedTuple):
    paper: str
    panel: str
    line: str
    hover: str
    selected: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    error: str
    warning: str
    hint: str
    added: str
    removed: str
    highlight: str


_LIGHT = Colors(
    paper="#fdfcf9", panel="#f4f2ec", line="#e2ded4", hover="#ebe8df", selected="#d9e7e1", ink="#2b2a27",
    muted="#726e64", accent="#2c6e5d", on_accent="#ffffff", error="#c8402f", warning="#b0730a", hint="#4f7ca8",
    added="#d5ecd6", removed="#f8dad5", highlight="#f9e9ae",
)  # fmt: skip
_DARK = Colors(
    paper="#1f2123", panel="#191b1c", line="#323538", hover="#292c2e", selected="#29443d", ink="#dcd9d1",
    muted="#95948e", accent="#72bfa8", on_accent="#10201b", error="#f0796a", warning="#e0b053", hint="#82acd8",
    added="#25452e", removed="#552c28", highlight="#574a1e",
)  # fmt: skip


def colors() -> Colors:
    return _DARK if QGuiApplication.palette().window().color().lightness() < 128 else _LIGHT


def severity_color(severity: str) -> QColor:
    return QColor(getattr(colors(), severity))


def icon(name: str, color: str = "#85837c") -> QIcon:
    """A drawing from resources/icons. The default grey suits both themes."""
    pixmap = QPixmap()
    pixmap.loadFromData((_ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", color.encode()))
    return QIcon(pixmap)


def apply_theme(choice: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = _DARK if choice == "dark" or (not choice and system_dark) else _LIGHT
    template = Template((files("storygate_resources") / "window.qss").read_text("utf-8"))
    sheet = template.substitute(theme._asdict(), icons=str(_ICONS).replace("\\", "/"))
    if sheet != application.styleSheet():
        if not application.styleSheet():
            _set_interface_font(application)
        application.setPalette(_palette(theme))
        application.setStyleSheet(sheet)


def _set_interface_font(application: QApplication) -> None:
    """Left alone, Qt may take Chinese characters from a Japanese font, and at a size too small for them."""
    font = application.font()
    chinese = ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"]
    generic = font.family() in ("Sans Serif", "DejaVu Sans")
    latin = ["Inter", "Noto Sans", "Liberation Sans", "DejaVu Sans"] if generic else [font.family()]
    # The first font also draws the quotation marks, which are full-width in a Chinese one.
    font.setFamilies([*chinese, *latin] if language() == "zh" else [*latin, *chinese])
    font.setPointSizeF(max(font.pointSizeF(), 10))
    application.setFont(font)


def _palette(theme: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.panel))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for color, roles in (
        (theme.ink, inks),
        (theme.paper, (role.Base, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.selected, (role.Highlight,)),
        (theme.accent, (role.Link, role.LinkVisited, role.Accent)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.line, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.muted))
    return palette
