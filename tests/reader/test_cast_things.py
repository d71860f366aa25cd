from storygate.reader.cast import discover
from storygate.story.bible import EntityKind
from support.stories import story_of


def names(text, kind):
    return {entity.name for entity in discover(story_of(text).book).of_kind(kind)}


def test_an_item_whose_name_opens_like_a_verb():
    assert "还阳丹" in names("他只有一颗还阳丹。还阳丹不能轻用。夜里，他把那颗还阳丹吞了。", EntityKind.ITEM)


def test_rival_houses_and_plainly_named_powers():
    text = (
        "照影峰的林晚秋走上台。林晚秋笑道：“请。”断岳峰的沈青舟拔出剑。沈青舟说：“得罪。”\n"
        "林晚秋退了一步，沈青舟点点头。照影峰输了，断岳峰赢了。帝国来了使者，帝国要人，谁也不敢得罪帝国。"
    )
    assert names(text, EntityKind.FACTION) == {"照影峰", "断岳峰", "帝国"}


def test_a_prop_is_known_by_being_handled_and_named_again():
    text = "他从兜里掏出白蝉，看了一眼。白蝉趴着不动。她捧出那只辟毒犀箸。辟毒犀箸是旧物。"
    text += "他捡起犀箸，折了。那只手很白，那只手很稳。"
    items = {each.name: each.aliases for each in discover(story_of(text).book).of_kind(EntityKind.ITEM)}
    assert items == {"白蝉": (), "辟毒犀箸": ("犀箸",)}


def test_an_everyday_thing_is_not_one_of_a_kind():
    text = "他拿起勺子，喝了一口。她接过勺子，舀了汤。勺子掉在地上。"
    assert not [each for each in discover(story_of(text).book).of_kind(EntityKind.ITEM) if each.unique]
