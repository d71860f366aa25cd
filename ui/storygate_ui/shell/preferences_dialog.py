"""Appearance and typography. Each change shows at once."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QSpinBox

from storygate_ui.choices import choice, tick
from storygate_ui.dialogs import Dialog
from storygate_ui.preferences import FONT_SIZES
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import named, plain_label


class PreferencesDialog(Dialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window, self.tr("Preferences"))
        self._window = window
        self._form = QFormLayout(horizontalSpacing=18, verticalSpacing=9)
        self.body.addLayout(self._form)
        system = {"": self.tr("Follow the system")}
        self._add_choice(self.tr("Language"), "language", system | {"zh": "简体中文", "en": "English"})
        self._form.addRow(plain_label(self.tr("A new language shows the next time you start."), "muted"))
        self._add_choice(self.tr("Theme"), "theme", system | {"light": self.tr("Light"), "dark": self.tr("Dark")})
        fonts = {family: family for family in QFontDatabase.families()}
        self._add_choice(self.tr("Font"), "font", {"": self.tr("Automatic")} | fonts)
        self._add_number(self.tr("Text size"), "font_size", FONT_SIZES, " px")
        self._add_number(self.tr("Line height"), "line_height", range(120, 301, 10), " %")
        self._add_number(self.tr("Column width, in characters"), "column_width", range(20, 121, 2))
        self._add_number(self.tr("First-line indent, in characters"), "indent", range(5))
        complete = tick(self.tr("Suggest names while typing"), window.preferences.complete_names)
        complete.toggled.connect(lambda on: window.change_preferences(complete_names=on))
        self._form.addRow("", complete)

    def _add_choice(self, label: str, name: str, choices: dict[str, str]) -> None:
        box = named(choice(choices.items(), getattr(self._window.preferences, name), characters=22), label)
        box.currentIndexChanged.connect(lambda: self._window.change_preferences(**{name: box.currentData()}))
        self._form.addRow(label, box)

    def _add_number(self, label: str, name: str, values: range, suffix: str = "") -> None:
        box = QSpinBox(minimum=values[0], maximum=values[-1], singleStep=values.step, suffix=suffix)
        box.setAccessibleName(label)
        box.setValue(getattr(self._window.preferences, name))
        box.valueChanged.connect(lambda value: self._window.change_preferences(**{name: value}))
        self._form.addRow(label, box)
