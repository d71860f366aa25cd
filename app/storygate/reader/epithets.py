"""Common nouns that stand for a named character: 嬷嬷 for 容嬷嬷, "the captain" for Captain Sato."""

from collections.abc import Iterator

from storygate.reader.page import Mention, Page
from storygate.story.bible import EntityKind

_REACH = {"zh": 500, "en": 1500}
_BARE = {"zh": "(?<=[，。！？”\n ])(?:那|这)?老?\\Z", "en": r"\bthe (?:old |young |little |good |poor )?$"}
_LIST = {"zh": "people.epithet_nouns", "en": "people.ranks"}


def epithets(page: Page, names: list[Mention]) -> Iterator[Mention]:
    """Only where one character alone has lately been called so."""
    language, text = page.lexicon.language, page.text
    nouns = page.lexicon.find(_LIST[language], text)
    people = [mention for mention in names if mention.kind is EntityKind.CHARACTER and mention.entity]
    bare = page.lexicon.pattern(_BARE[language])
    bearers: dict[str, dict[str, int]] = {}
    index = 0
    for start, end in nouns:
        while index < len(people) and people[index].end < start:
            index += 1
        noun = text[start:end]
        near = [
            each for each in people[index : index + 2] if each.start <= end + (language == "en") and each.end > start
        ]
        if near:
            bearers.setdefault(noun, {})[near[0].entity] = start
            continue
        recent = [entity for entity, at in bearers.get(noun, {}).items() if start - at <= _REACH[language]]
        if len(recent) == 1 and (lead := bare.search(text, max(0, start - 12), start)):
            bearers[noun][recent[0]] = start
            yield Mention(lead.start(), end, recent[0], EntityKind.CHARACTER, "description")
