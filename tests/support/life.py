"""A cast and a death for the tests of who is alive."""

from storygate.story.claims import Attribute
from support.stories import check

CAST = {"characters": "顾长风♂, 林晚♀, 赵铁♂", "locations": "青云山"}
ENGLISH = {"characters": "Edmund Hale/Hale♂, Nora Finch/Nora♀, Barlow♂"}
OPENING = "顾长风走进院子，朝林晚点了点头。\n"
DEATH = OPENING + "顾长风咽了气。"


def life(story, name):
    facts = check(story).history.facts(Attribute.ALIVE, name, story.book.chapters[-1].id, None)
    return facts[0].value if facts else None
