"""`storygate-gui [FILE]`. The processes that read a long book import this module again, so its top is light."""

import gc
import sys


def main() -> int:
    # While a check runs, the window waits this long for the interpreter, and one repaint needs it hundreds of times.
    sys.setswitchinterval(0.0001)
    # Start-up makes many objects and no garbage. `run` turns collection on again.
    gc.disable()
    from storygate_ui.shell.application import run

    return run(sys.argv)
