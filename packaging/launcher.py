"""The bundle's entry point: the window, or the command line when it is run as storygate-cli."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if Path(sys.executable).stem.endswith("-cli"):
        from storygate.cli import main as command_line

        command_line()
    else:
        from storygate_ui.launch import main as window

        sys.exit(window())
