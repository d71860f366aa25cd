"""`storygate-gui [FILE]`"""

import sys

from PySide6.QtWidgets import QApplication

from storygate_ui.preferences import Preferences
from storygate_ui.shell.window import MainWindow
from storygate_ui.wording import install_language


def main() -> int:
    application = QApplication(sys.argv)
    install_language(application, Preferences.load().language)
    window = MainWindow()
    window.show()
    return application.exec()
