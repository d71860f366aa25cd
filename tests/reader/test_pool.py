import sys

import pytest

from storygate.reader.pool import read_with_forks
from storygate.reader.reading import Reader
from storygate.reader.source import setting_of, sources_of
from support.stories import story_of

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning"),
]


def test_chapters_shared_with_forks_come_back_whole_and_in_order():
    story = story_of(*(f"林晚还剩{count}两银子。" for count in range(2, 42)), characters="林晚")
    reader, sources = Reader(*setting_of(story)), sources_of(story)
    alone = [reader.read(*source) for source in sources]
    assert all(reading.claims for reading in alone)
    assert list(read_with_forks(reader, sources)) == alone
