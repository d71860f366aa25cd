from storygate.reader.cast import complete
from support.stories import story_of


def completed(text, characters):
    story = story_of(text, characters=characters)
    return complete(story.bible, story.book).by_id


def test_gender_comes_from_pronouns_and_titles():
    text = "祁越推开门，他没有说话。\n祁越坐下了。他很累。\n祁越看着温乔，她笑了。"
    people = completed(text, "祁越, 温乔, 罗青/罗师姐")
    assert [person.gender for person in people.values()] == ["male", None, "female"]


def test_the_writer_is_never_overridden():
    text = "祁越推开门，他没有说话。\n祁越坐下了。他很累。\n我笑了。我走了。我回头。\n“温乔，等等。”"
    people = completed(text, "祁越♀*, 温乔")
    assert (people["祁越"].gender, people["祁越"].narrator, people["温乔"].narrator) == ("female", True, False)


def test_a_given_name_is_added_unless_it_is_shared_or_an_ordinary_word():
    text = "若瑶笑了。\n子衿点头。\n人们向往光明，窗外一片光明。"
    people = completed(text, "宁若瑶, 沈子衿, 陆子衿, 李光明")
    assert [person.aliases for person in people.values()] == [("若瑶",), (), (), ()]


def test_a_given_name_that_is_no_word_need_not_act():
    people = completed("这是本宫替承璋求来的。", "卫承璋")
    assert [person.aliases for person in people.values()] == [("承璋",)]


def test_english_first_names_and_surnames():
    text = "Nell ran, and she fell.\nNell stood. She was cold.\nThen Harker spoke. Ward said nothing."
    people = completed(text, "Nell Ward, Owen Ward, Dr Simon Harker")
    assert [person.aliases for person in people.values()] == [("Nell",), (), ("Harker",)]
    assert people["Nell Ward"].gender == "female"


def test_the_narrator_introduces_herself():
    people = completed("我叫温乔。我住在山下。祁越是我的邻居。", "祁越, 温乔")
    assert [person.narrator for person in people.values()] == [False, True]
