"""A short story with something for every part of the memory."""

from storygate.story.snapshot import Story
from support.stories import story_of

CAST = {
    "characters": "林晚♀, 陈默♂, 赵虎♂, 苏婆婆♀",
    "locations": "青云山, 黑风寨, 临江城",
    "items": "青霜剑, 玉佩",
}
ONE = """林晚来到青云山。山上的雾很浓，石阶又湿又滑。
苏婆婆把青霜剑交给林晚。
苏婆婆说道：“实不相瞒，赵虎才是害死你父亲的凶手。”
林晚说道：“我发誓，三年之内一定踏平黑风寨。”
* * *
夜里起了风，窗纸沙沙作响。
陈默把玉佩送给林晚。
没有人注意到，屋檐上伏着一道黑影。"""
TWO = """三日后，林晚来到黑风寨。寨门前的旗子被晒得发白。
赵虎一刀砍伤了林晚的左臂。
林晚咬紧牙关。她一剑杀了赵虎。"""
THREE = """林晚来到临江城。街上的人很多，叫卖声此起彼伏。
林晚把玉佩交给陈默。"""


def saga(*more: str) -> Story:
    return story_of(ONE, TWO, THREE, *more, **CAST)


def texts(lines):
    return [line.text for line in lines]
