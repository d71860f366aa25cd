"""Words about the manuscript that were left in the story: "as in the last chapter"."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.story.claims import Attribute, Claim
from storygate.story.spelling import Spelling

_REACH = {"zh": 60, "en": 200}


def meta_words(page: Page) -> Iterator[Claim]:
    reach = _REACH[page.lexicon.language]
    for clause, start, end in page.cues("spelling.meta"):
        around = page.text[max(0, start - reach) : start] + " " + page.text[end : end + reach]
        if not clause.panel and not page.lexicon.find("spelling.reading", around):
            within_story = page.meaning("spelling.meta", start, end).replace("_", " ")
            yield page.claim(
                clause,
                Attribute.NAME,
                "",
                within_story,
                slot=page.text[start:end],
                focus=(start, end),
                detail=Spelling.META,
            )
