import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from storygate.reader.pool import read_in_processes, read_with_forks
from storygate.reader.reading import Reader
from storygate.reader.source import setting_of, sources_of
from support.stories import story_of


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks")
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
def test_chapters_shared_with_forks_come_back_whole_and_in_order():
    story = story_of(*(f"林晚还剩{count}两银子。" for count in range(2, 42)), characters="林晚")
    reader, sources = Reader(*setting_of(story)), sources_of(story)
    alone = [reader.read(*source) for source in sources]
    assert all(reading.claims for reading in alone)
    assert list(read_with_forks(reader, sources)) == alone


@pytest.mark.parametrize(
    ("cores", "alone", "beside_a_window"), [(None, 1, 1), (1, 1, 1), (2, 2, 1), (4, 4, 3), (16, 4, 4)]
)
def test_reading_in_the_background_leaves_a_core_free(monkeypatch, cores, alone, beside_a_window):
    sizes = []
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    monkeypatch.setattr(
        "storygate.reader.pool.ProcessPoolExecutor", lambda size, *_: sizes.append(size) or ThreadPoolExecutor(size)
    )
    setting = setting_of(story_of("雨停了。"))
    list(read_in_processes(setting, []))
    with ThreadPoolExecutor(1) as background:
        background.submit(list, read_in_processes(setting, [])).result()
    assert sizes == [alone, beside_a_window]
