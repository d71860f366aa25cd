from support.life import CAST
from support.stories import assert_slip, story_of


def test_a_repeated_scene_number():
    scenes = "1-1 日 内 客厅\n△林晚进门。\n1-2 夜 外 街口\n林晚：走吧。\n1-2 夜 内 车里\n△林晚睡着了。"
    assert_slip(story_of(scenes, **CAST), "scene-number", "1-2 夜 内 车里", evidence="街口", fixed="1-3 夜 内 车里")
