import csv

import pytest

from storygate.manuscript.bible_file import merge_bibles, read_bible, write_bible
from storygate.manuscript.bible_shape import bible_json
from storygate.story.errors import StorygateError
from support.stories import bible_of


@pytest.fixture
def read(tmp_path):
    def read(text, suffix=".json"):
        (tmp_path / f"a{suffix}").write_text(text, "utf-8")
        return read_bible(tmp_path / f"a{suffix}")

    return read


@pytest.mark.parametrize("suffix", [".json", ".csv"])
def test_round_trip(tmp_path, suffix):
    bible = bible_of("林晚/晚儿/林师姐♀, 陈默*, =1+1/@甲, '=x", "青云山, 议事厅<青云山", "玄铁令", "青云宗")
    write_bible(bible, path := tmp_path / f"a{suffix}")
    assert bible_json(read_bible(path)) == bible_json(bible)


def test_csv_is_safe_in_a_spreadsheet(tmp_path):
    write_bible(bible_of("=1+1/@甲"), path := tmp_path / "a.csv")
    header, row = csv.reader(path.read_text("utf-8").splitlines())
    assert (header[0], row[1:3]) == ("\ufeffkind", ["'=1+1", "'@甲"])


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ('{"characters": [{"name": " 林晚 ", "aliases": "晚儿、林师姐", "age": 3}], "items": null}', ".json"),
        ("// cast\n{characters: [{name: '林晚', aliases: ['晚儿', '林师姐',],},],}", ".json"),
        ("{“人物”：[{“姓名”：“林晚”，“别名”：[“晚儿”，“林师姐”]}]}", ".json"),
        ('{"Characters": {"林晚": ["晚儿", "林师姐"]}}', ".json"),
        ('[{"name": "林晚", "alias": "晚儿"}, {"name": "林晚", "alias": "林师姐"}, "林晚"]', ".json"),
        ('```json\n{"ｃａｓｔ": {"**林晚**": ["晚儿\\u0000", "林师姐"]}}\n```', ".json"),
        ("人物表\n\n姓名;别名;备注\n林晚;晚儿，林师姐;主角\n;;\n", ".csv"),
    ],
)
def test_what_people_type(read, text, suffix):
    (entity,) = read(text, suffix).entities
    assert (entity.id, entity.spellings) == ("character:林晚", ("林晚", "晚儿", "林师姐"))


def test_within_may_be_an_alias_or_unlisted_and_ladders_are_read(read):
    bible = read("""{"locations": [{"name": "厅", "within": "山"},
        {"name": "青山", "aliases": ["山"], "within": "北境"}],
        "ladders": {"境界": "炼气 → 筑基"}}""")
    assert list(map(bible.name, bible.enclosing("location:厅"))) == ["厅", "青山", "北境"]
    assert bible.ladders[0].steps == ("炼气", "筑基")


@pytest.mark.parametrize(
    ("text", "suffix", "cause"),
    [
        ('{"characters": [\n{"name" "甲"}]}', ".json", "line 2"),
        ('{"title": "x"}', ".json", "has no “characters”"),
        ('{"charaters": [], "items": []}', ".json", "should probably be “characters”"),
        ('{"items": [{"aliases": ["a"]}]}', ".json", "Entry 1 of “items” has no name"),
        ('{"items": [{"name": "a", "unique": "maybe"}]}', ".json", "true or false"),
        ('{"items": ["a"], "items": ["b"]}', ".json", "twice"),
        ("甲,乙", ".csv", "no column"),
        ("kind,name\nspell,甲", ".csv", "Line 2"),
        ("name,aliases\n甲,乙,丙", ".csv", "more cells"),
    ],
)
def test_errors_name_the_cause(read, text, suffix, cause):
    with pytest.raises(StorygateError) as raised:
        read(text, suffix)
    assert cause in str(raised.value.message)


def test_merging_keeps_ids_and_what_the_file_leaves_out(read):
    imported = read('{"characters": {"林晚": "师姐"}, "locations": [{"name": "厅", "within": "山"}]}')
    merged = merge_bibles(bible_of("林晚/晚儿♀", "山"), imported).by_id
    assert (merged["林晚"].aliases, merged["林晚"].gender) == (("晚儿", "师姐"), "female")
    assert (merged["location:厅"].within, len(merged)) == ("山", 3)
