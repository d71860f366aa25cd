"""Reads many chapters in other processes: quicker, and the window's thread keeps the interpreter to itself."""

import gc
import multiprocessing
import os
import sys
import threading
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor

from storygate.reader.reading import Reader
from storygate.reader.source import Reading, Setting, Source

_MOST_PROCESSES = 4
_CHAPTERS_PER_TASK = 4
_reader: Reader


def can_fork() -> bool:
    """Forking shares what is already loaded, and is safe only while no other thread runs."""
    return _on_main_thread() and threading.active_count() == 1 and sys.platform == "linux"


def read_in_processes(setting: Setting, sources: Sequence[Source]) -> Generator[Reading, None, None]:
    """In order. Closing the generator cancels what has not begun."""
    pool = ProcessPoolExecutor(_readers(), multiprocessing.get_context("spawn"), _start_afresh, (setting,))
    try:
        yield from pool.map(_read, sources, chunksize=_CHAPTERS_PER_TASK)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def read_with_forks(reader: Reader, sources: Sequence[Source]) -> Generator[Reading, None, None]:
    """In order. This process reads too whenever it would wait, so it is ready to read a chapter again afterwards."""
    pool = ProcessPoolExecutor(max(1, _readers() - 1), multiprocessing.get_context("fork"), _start, (reader,))
    # A collection here would write to every object, and so copy the memory that the forks share.
    gc.freeze()
    try:
        tasks = [pool.submit(_read, source) for source in sources]
        unclaimed = deque(enumerate(tasks))
        read_here: dict[int, Reading] = {}
        for index, task in enumerate(tasks):
            while unclaimed and not task.done():
                other, later = unclaimed.popleft()
                if later.cancel():
                    read_here[other] = reader.read(*sources[other])
            yield read_here.pop(index) if task.cancelled() else task.result()
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()


def _readers() -> int:
    """Reading in the background leaves the window a core. Priority is not enough where processor time is capped."""
    spare = (os.cpu_count() or 1) - (0 if _on_main_thread() else 1)
    return max(1, min(_MOST_PROCESSES, spare))


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _start_afresh(setting: Setting) -> None:
    if sys.platform != "win32":
        # The window comes first.
        os.nice(10)
    _start(Reader(*setting))


def _start(reader: Reader) -> None:
    global _reader
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _reader = reader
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
