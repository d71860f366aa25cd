import pytest

from storygate.memory.context import context_text
from storygate.memory.query import Query, answer
from storygate.memory.review import review
from storygate.memory.sequel import inherit, legacy_of
from storygate.memory.written import rewrite
from storygate.story.bible import Bible, Entity, EntityKind
from storygate.story.canon import Entry
from storygate.story.snapshot import Change, Story
from support.memory import saga
from support.stories import alarms, assert_clean, check, story_of


@pytest.fixture(scope="module")
def legacy():
    return legacy_of(check(saga()))


def sequel(legacy, text, **parts):
    story = story_of(text)
    return story.apply(inherit(story, legacy, **parts))


def test_the_dead_stay_dead(legacy):
    assert [finding.claim.subject for finding in alarms(sequel(legacy, "赵虎推门而入。"))] == ["赵虎"]
    assert_clean(sequel(legacy, "赵虎推门而入。", state=False))


def test_people_may_have_moved_between_the_books(legacy):
    assert_clean(sequel(legacy, "青云山上，林晚拔出青霜剑。"))


def test_the_first_chapter_remembers_the_book_before(legacy):
    report = check(sequel(legacy, ""))
    text = context_text(report, "c1", 3000)
    assert all(words in text for words in ("林晚把玉佩交给陈默", "左臂", "踏平黑风寨", "屋檐上"))
    assert [each.title for each in answer(report, Query("赵虎", "reveals", 0))] == ["第1章"]


def test_entered_facts_are_validated_against_it(legacy):
    story = sequel(legacy, "天亮了。")
    story = story.apply(rewrite(story, "c1", "events", "林晚状态完好"))
    assert [notice.code for notice in review(check(story))[1]] == ["facts-wound"]


def test_the_sequels_own_cast_and_opening_state_are_kept_and_nothing_doubles(legacy):
    own = Entity(id="x", kind=EntityKind.CHARACTER, name="陈默")
    story = Story(story_of("天亮了。").book, Bible((own,)))
    story = story.apply(Change(put=(Entry(attribute="holder", subject="青霜剑", value="x"),)))
    once = story.apply(inherit(story, legacy))
    twice = once.apply(inherit(once, legacy))
    assert dict(twice.decisions) == dict(once.decisions)
    history = check(twice).history
    assert [history.at(("holder", item, ""), "c1").value for item in ("玉佩", "青霜剑")] == ["x", "x"]
