"""Factions: sects, companies, armies and families."""

from collections import defaultdict

from storygate.reader.cast.corpus import Found
from storygate.reader.cast.zh.compounds import COMMON, Compounds
from storygate.reader.zh.edges import is_word, part_of_speech
from storygate.reader.zh.name_parts import surname_of
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind


def find_factions(compounds: Compounds) -> list[Found]:
    named = compounds.ending_in("factions")
    sure = {name for name, places in named.items() if _is_faction(name, places, compounds)} | _rivals(named, compounds)
    chosen = {
        name: places for name, places in named.items() if name in sure and compounds.is_frequent_enough(name, places)
    }
    powers = compounds.corpus.places(compounds.lexicon.ordered("naming.powers"))
    least = max(3, compounds.corpus.least_mentions)
    chosen |= {
        name: at for name, at in powers.items() if len(at) >= least and not any(name in other for other in chosen)
    }
    found = [Found(EntityKind.FACTION, name, places) for name, places in chosen.items()]
    return compounds.with_short_forms(found, lambda name: {name[:2]} if name[1] == "氏" else set())


def _rivals(named: dict[str, list[int]], compounds: Compounds) -> set[str]:
    """Coined houses of one pattern that people come from (栖霞峰的林晚) are the sides of a school or a sect."""
    houses: defaultdict[str, set[str]] = defaultdict(set)
    for name, places in named.items():
        if len(name) == 3 and len(places) > 1 and name[-1] in "院峰堂殿阁" and not is_word(name):
            houses[name[-1]].add(name)

    def has_members(name: str) -> bool:
        followers = (compounds.text[at + 3 : at + 8].lstrip("的，") for at in named[name])
        return any(text.startswith(tuple(compounds.people)) for text in followers)

    return {name for names in houses.values() if sum(map(has_members, names)) >= 2 for name in names}


def _is_faction(name: str, places: list[int], compounds: Compounds) -> bool:
    lexicon = compounds.lexicon
    if frequency(name) > COMMON or name[:-1] in lexicon.words("cast.titles"):
        return False
    if name[1:] in compounds.words("factions.family"):
        return len(places) > 2 and any(surname_of(person, lexicon) == name[0] for person in compounds.people)
    if is_word(name) and part_of_speech(name) not in ("nz", "nt", "nr"):
        return False
    signs = compounds.after("joins", places) + compounds.before("members", name, places)
    if not name.endswith(lexicon.ordered("naming.factions.named")):
        return 3 * signs >= len(places) and name.endswith(lexicon.ordered("naming.factions.seated"))
    coined = compounds.is_coined(name)
    if signs and (coined or name[-1] != "教"):
        return True
    telling = compounds.has_long_head(name) or name[-1] not in compounds.words("weak_faction_ends")
    return telling and (compounds.is_proper(name, places) or (coined and len(places) > 1))
