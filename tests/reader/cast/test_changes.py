import pytest

from storygate.reader.cast import confirm, merge, propose, reject, split
from storygate.story.bible import Standing
from storygate.story.canon import ChapterMode, Dismissal, Entry, Mode
from storygate.story.errors import StorygateError
from storygate.story.snapshot import Change
from support.stories import story_of

NEWS = "叶成安点头。\n天黑了下来，街上一个人也没有，只有风声。叶成安笑了。\n柳如烟推门进来。柳如烟说：“走吧。”"


def proposed(story, *chapters):
    return propose(story.bible, story.book, chapters)


def test_only_new_names_in_the_given_chapters_are_proposed():
    story = story_of("孟长青笑了。孟长青说：“好。”", NEWS, characters="叶承安")
    assert [entity.name for entity in proposed(story, "c2", "deleted")] == ["柳如烟"]


@pytest.mark.parametrize(("decide", "standing"), [(confirm, Standing.CONFIRMED), (reject, Standing.REJECTED)])
def test_a_settled_name_is_not_proposed_again(decide, standing):
    story = story_of(NEWS, characters="叶承安")
    story = story.apply(decide(story, *proposed(story, "c1")))
    assert story.bible.entities[-1].standing is standing
    assert proposed(story, "c1") == []


def test_decisions_follow_a_merge_and_come_back_on_undo():
    story = story_of("", characters="叶承安, 叶师兄/阿安♂, 宁若瑶")
    put = (
        Entry(attribute="kin", subject="叶师兄", slot="宁若瑶", value="sister", words="叶师兄"),
        ChapterMode.of("c1", Mode.RESET, ("叶师兄",)),
        Dismissal(clash="R1|holder|剑||'叶师兄'|'宁若瑶'"),
    )
    story = story.apply(Change(put=put))
    change = merge(story, story.bible.by_id["叶承安"], story.bible.by_id["叶师兄"])
    merged = story.apply(change)
    assert [(each.spellings, each.gender) for each in merged.bible.entities] == [
        (("叶承安", "叶师兄", "阿安"), "male"),
        (("宁若瑶",), None),
    ]
    assert [(each.subject, each.words) for each in merged.decisions.of(Entry)] == [("叶承安", "叶师兄")]
    assert merged.decisions.of(ChapterMode)[0].carried == ("叶承安",)
    assert merged.decisions.of(Dismissal)[0].clash == "R1|holder|剑||'叶承安'|'宁若瑶'"
    undone = merged.apply(story.inverse(change))
    assert (undone.bible, dict(undone.decisions)) == (story.bible, dict(story.decisions))


@pytest.mark.parametrize(("kept", "merged"), [("山", "殿"), ("殿", "山"), ("山", "房"), ("房", "山")])
def test_merged_places_never_lie_within_themselves(kept, merged):
    story = story_of("", locations="州, 山<州, 殿<山, 房<殿")
    bible = merge(story, story.bible.by_id[kept], story.bible.by_id[merged]).bible
    assert all(list(bible.enclosing(place))[-1] == "州" for place in bible.by_id)


def test_a_split_makes_somebody_new():
    story = story_of("", characters="叶承安/叶夫人/叶母/阿安♂")
    kept, new = split(story, story.bible.entities[0], ["叶夫人", "叶母"]).bible.entities
    assert (kept.id, kept.spellings, kept.gender) == ("叶承安", ("叶承安", "阿安"), "male")
    assert (new.spellings, new.gender) == (("叶夫人", "叶母"), None)


def test_what_cannot_be_done_is_refused():
    story = story_of("", characters="叶承安/阿安", locations="苍梧山")
    person, place = story.bible.entities
    for names in ([], ["叶承安", "阿安"]):
        with pytest.raises(StorygateError, match="leave at least one"):
            split(story, person, names)
    for other in (person, place):
        with pytest.raises(StorygateError, match="same kind"):
            merge(story, person, other)
