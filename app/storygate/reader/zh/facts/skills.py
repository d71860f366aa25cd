"""Skills that are learned and used, in Chinese."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.skills import skills
from storygate.story.claims import Claim

_NAME = (
    r"[了出起着]{0,2}(?:一[门套招式记手])?(?:新?<skills.kinds>[：: ]?)?"
    r"(?:[《“【]([^《》“”【】，。！\n]{2,10})[》”】]|((?:(?![的了着他她我你这那一])[\u3400-\u9fff]){1,5}<skills.endings>)|(?<=[：:])([\u3400-\u9fff]{2,6}))"
)


def extract(page: Page) -> Iterator[Claim]:
    return skills(page, lambda end: page.lexicon.pattern(_NAME).match(page.text, end))
