"""Keeps the garbage collector from stopping the keys."""

import gc


def keep_collections_short() -> None:
    """A full collection stops every thread, for a second or more on a long book.

    So they come often, and whatever survives one is left out of all the rest. What is large and lasts must therefore be
    freed by its reference count.
    """
    gc.freeze()
    gc.callbacks.append(_freeze_survivors)
    gc.set_threshold(*gc.get_threshold()[:2], 0)
    gc.enable()


def _freeze_survivors(phase: str, collection: dict[str, int]) -> None:
    if phase == "stop" and collection["generation"] == 2:
        gc.freeze()
