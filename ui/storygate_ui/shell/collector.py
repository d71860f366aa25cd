"""Keeps the garbage collector from stopping the keys."""

import gc

from storygate_ui.shell.window import MainWindow


def keep_collections_short(window: MainWindow) -> None:
    """A full collection stops every thread, for most of a second on a long book.

    So whatever survives one is left out of the next, until another project is opened.
    """

    def freeze_survivors(phase: str, collection: dict[str, int]) -> None:
        if phase == "stop" and collection["generation"] == 2:
            gc.freeze()

    gc.freeze()
    gc.callbacks.append(freeze_survivors)
    gc.enable()
    window.session.opened.connect(lambda: gc.unfreeze())
