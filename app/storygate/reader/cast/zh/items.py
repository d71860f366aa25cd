"""Items: things with a name of their own, and plain ones that people hand around."""

from storygate.reader.cast.corpus import Found
from storygate.reader.cast.zh.compounds import COMMON, Compounds
from storygate.reader.cast.zh.props import find_props
from storygate.reader.zh.edges import is_word, part_of_speech
from storygate.reader.zh.name_parts import given_name
from storygate.reader.zh.words import cut, frequency
from storygate.story.bible import EntityKind

_CHRISTENING = r"[它剑刀枪弓琴][^。\n“]{0,6}?<naming.christens>“?([\u3400-\u9fff]{2,4})[，。”！]"
_COUNTED = r"[那这一][颗枚张道粒面柄件]((?:(?![的了着是地得])[\u3400-\u9fff]){2}<naming.things>)"
_POINTED_AT = "[那这](?:<naming.classifiers>|<naming.object_measures>).{0,2}$"
_SEVERAL = r"(?:<naming.plural><naming.classifiers>|些|各自的|所有的?)$"


def find_items(compounds: Compounds, taken: set[str]) -> list[Found]:
    heads = compounds.ending_in(
        "things", also={*compounds.words("things.plain"), *compounds.following("handles", "classifiers")}
    )
    items = {name: places for name, places in heads.items() if _is_item(name, places, compounds)}
    items |= compounds.corpus.places(_christened(compounds))
    pointed_at, props = _pointed_at(compounds), find_props(compounds)
    named = {*items, *pointed_at}
    for name, places in (pointed_at | props).items():
        longer = [other for other in items if name in other and other != name]
        # 青玉盏锁 is 青玉盏 run into its verb.
        if all(not other.endswith(name) and 2 * len(items[other]) <= len(places) for other in longer):
            items = {other: at for other, at in items.items() if other not in longer} | {name: places}
    found = [Found(EntityKind.ITEM, name, places) for name, places in items.items() if name not in taken]
    found = compounds.with_short_forms(found, _short_forms, words_only=False)
    for each in found:
        each.unique = _is_unique(each.name, each.places, compounds)
    return [
        each
        for each in found
        if (each.name in props and each.unique)
        or (each.name in named and compounds.is_frequent_enough(each.name, each.places))
    ]


def _is_item(name: str, places: list[int], compounds: Compounds) -> bool:
    plain, person = compounds.words("things.plain"), compounds.people.get(name)
    if person and len(given_name(name, compounds.lexicon)) == 2 and person.introduced:
        return False
    handled = compounds.after("handles", places) + compounds.before("hands_over", name, places)
    signs = handled + compounds.is_proper(name, places) + compounds.after("classifiers", places)
    if len(places) == 1 and name not in plain and part_of_speech(cut(name)[0])[:1] in ("v", "m"):
        return False
    if name in plain and compounds.corpus.short and len(places) > 2:
        return True
    if 8 * signs < len(places) or name in plain:
        return 8 * signs >= len(places)
    if compounds.is_scrap(name) or (
        name[-1] in compounds.words("weak_ends") and is_word(name[-2:]) and name[-2:] not in plain
    ):
        return False
    if is_word(name):
        return signs >= 2 and frequency(name) < COMMON and name[-1] not in "果草"
    return (compounds.corpus.short or signs >= 2) and (len(name) > 2 or handled >= 1)


def _christened(compounds: Compounds) -> list[str]:
    lexicon = compounds.lexicon
    return [
        name
        for name in lexicon.pattern(_CHRISTENING).findall(compounds.text)
        if frequency(name) < COMMON
        and lexicon.words("cast.never").isdisjoint(name)
        and not (name in compounds.people and given_name(name, lexicon))
    ]


def _pointed_at(compounds: Compounds) -> dict[str, list[int]]:
    """After 那颗 or 一枚 a name must begin, even one that opens like a verb: 还阳丹, 避火符."""
    lexicon = compounds.lexicon
    names = {
        name
        for name in lexicon.pattern(_COUNTED).findall(compounds.text)
        if name[-1] not in compounds.words("weak_ends") and name not in compounds.people and name[0] not in "新旧破"
    }
    least = max(3, compounds.corpus.least_mentions)
    return {name: places for name, places in compounds.corpus.places(sorted(names)).items() if len(places) >= least}


def _is_unique(name: str, places: list[int], compounds: Compounds) -> bool:
    def count(template: str) -> int:
        pattern = compounds.lexicon.pattern(template)
        found = (pattern.search(compounds.text, max(0, at - 4), at) for at in places)
        # The 七 of 滕七把龙头斧 counts nothing.
        return sum(each is not None and not compounds.is_in_a_name(each.start()) for each in found)

    noun = name[1:] if len(name) > 2 and name[0] in compounds.words("plain_starts") else name
    ordinary = is_word(noun) or noun in compounds.heads or noun in compounds.words("everyday")
    # A story has many spoons and a long book many keys, and neither counts them.
    everyday = any(each.endswith(compounds.lexicon.ordered("naming.everyday")) for each in (noun, noun.rstrip("子")))
    if ordinary and (everyday or (not compounds.corpus.short and 4 * count(_POINTED_AT) < len(places))):
        return False
    return not count(_SEVERAL) and count("一<naming.classifiers>$") <= (1 if ordinary else 2)


def _short_forms(name: str) -> set[str]:
    """翠玉簪 may be 玉簪, 簪子 or 古簪."""
    forms = {name[-2:], name[-3:], *([name[-1] + "子"] if name[-1] in "匣镜珠簪镯" else [])}
    return forms | {fine + name[-1] for fine in "古宝神" if len(name) > 2}
