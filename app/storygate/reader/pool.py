"""Reads many chapters in other processes: quicker, and the window's thread keeps the interpreter to itself."""

import gc
import multiprocessing
import os
import sys
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor

from storygate.reader.reading import Reader
from storygate.reader.source import Reading, Setting, Source

_MOST_PROCESSES = 4
_CHAPTERS_PER_TASK = 4
_reader: Reader


def can_fork() -> bool:
    """Forking shares what is already loaded, and is safe only while no other thread runs."""
    alone = threading.current_thread() is threading.main_thread() and threading.active_count() == 1
    return alone and sys.platform == "linux"


def read_in_processes(
    setting: Setting, sources: Sequence[Source], loaded: Reader | None
) -> Generator[Reading, None, None]:
    """In order. Closing the generator cancels what has not begun. With `loaded`, the processes are forked."""
    context = multiprocessing.get_context("fork" if loaded else "spawn")
    pool = ProcessPoolExecutor(min(_MOST_PROCESSES, os.cpu_count() or 1), context, _start, (setting, loaded))
    try:
        yield from pool.map(_read, sources, chunksize=_CHAPTERS_PER_TASK)
    finally:
        pool.shutdown(wait=bool(loaded), cancel_futures=True)


def _start(setting: Setting, loaded: Reader | None) -> None:
    global _reader
    if sys.platform != "win32" and not loaded:
        # The window comes first.
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _reader = loaded or Reader(*setting)
    # Reading makes many small objects and few cycles.
    gc.freeze()
    gc.set_threshold(100_000)


def _end_with_parent() -> None:
    # A killed parent cannot shut the pool down.
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _read(source: Source) -> Reading:
    return _reader.read(*source)
