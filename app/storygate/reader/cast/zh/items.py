"""Items: things with a name of their own, and plain ones that people hand around."""

from storygate.reader.cast.corpus import Found
from storygate.reader.cast.zh.compounds import COMMON, Compounds
from storygate.reader.cast.zh.edges import is_han, is_word, splits_word
from storygate.reader.cast.zh.forms import given_name
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind

_CHRISTENING = r"[它剑刀枪弓琴][^。\n“]{0,6}?<naming.christens>“?([\u3400-\u9fff]{2,4})[，。”！]"
_COUNTED = r"[那这一][颗枚张道粒面柄件]((?:(?![的了着是地得])[\u3400-\u9fff]){2}<naming.things>)"
_POINTS = "[那这一](?:<naming.classifiers>|双)|[把将]|<naming.produces>了?"
_SEVERAL = r"(?:<naming.plural><naming.classifiers>|些|各自的|所有的?)$"


def find_items(compounds: Compounds, taken: set[str]) -> list[Found]:
    named = compounds.ending_in(
        "things", also={*compounds.words("things.plain"), *compounds.following("handles", "classifiers")}
    )
    items = {name: places for name, places in named.items() if _is_item(name, places, compounds)}
    items |= compounds.corpus.places(_christened(compounds))
    for more in (_pointed_at(compounds), _handled(compounds) if compounds.corpus.short else {}):
        for name, places in more.items():
            longer = [other for other in items if name in other]
            # 青玉盏锁 is 青玉盏 run into its verb.
            if all(other.startswith(name) and 2 * len(items[other]) < len(places) for other in longer):
                items = {other: at for other, at in items.items() if other not in longer} | {name: places}
    found = [
        Found(EntityKind.ITEM, name, places, unique=_is_unique(name, places, compounds))
        for name, places in items.items()
        if name not in taken
    ]
    found = compounds.with_short_forms(found, _short_forms)
    return [each for each in found if compounds.is_frequent_enough(each.name, each.places)]


def _is_item(name: str, places: list[int], compounds: Compounds) -> bool:
    plain, person = compounds.words("things.plain"), compounds.people.get(name)
    if person and len(given_name(name, compounds.lexicon)) == 2 and person.introduced:
        return False
    handled = compounds.after("handles", places) + compounds.before("hands_over", name, places)
    signs = handled + compounds.is_proper(name, places) + compounds.after("classifiers", places)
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


def _handled(compounds: Compounds) -> dict[str, list[int]]:
    """Any uncommon noun that is pointed at or handed around, whatever it ends in: 那台收音机, 把功德簿揣进怀里."""
    text, lexicon = compounds.text, compounds.lexicon
    never = lexicon.words("cast.never")
    starts = [found.end() for found in lexicon.pattern(_POINTS).finditer(text)]
    ends = [start for start, _ in lexicon.find("naming.hands_over", text)]
    names = {text[start : start + size] for start in starts for size in (2, 3, 4)}
    names |= {text[end - size : end] for end in ends for size in (2, 3, 4) if text[end - size - 1] in "把将"}
    nouns = (
        name
        for name in sorted(names)
        if all(map(is_han, name)) and never.isdisjoint(name) and name not in compounds.people
        if name[-1] in compounds.words("things.named") | compounds.words("wares") and frequency(name) < COMMON
    )
    return {
        name: places
        for name, places in compounds.corpus.own_places(nouns).items()
        if len(places) > compounds.corpus.least_mentions
        and 2 * sum(splits_word(text, at + len(name)) for at in places) < len(places)
    }


def _is_unique(name: str, places: list[int], compounds: Compounds) -> bool:
    def count(template: str) -> int:
        pattern = compounds.lexicon.pattern(template)
        return sum(bool(pattern.search(compounds.text, max(0, at - 4), at)) for at in places)

    ordinary = is_word(name) or name in compounds.heads
    # A long book has many keys and letters, and does not count them.
    if ordinary and not compounds.corpus.short and 4 * count("[那这]<naming.classifiers>$") < len(places):
        return False
    return not count(_SEVERAL) and count("一<naming.classifiers>$") <= (1 if ordinary else 2)


def _short_forms(name: str) -> set[str]:
    """翠玉簪 may be 玉簪, 簪子 or 古簪."""
    forms = {name[-2:], name[-3:], *([name[-1] + "子"] if name[-1] in "匣镜珠簪镯" else [])}
    return forms | {fine + name[-1] for fine in "古宝神" if len(name) > 2}
