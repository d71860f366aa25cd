"""Factions: sects, companies, armies and families."""

from storygate.reader.cast.corpus import Found
from storygate.reader.cast.zh.compounds import COMMON, Compounds
from storygate.reader.cast.zh.edges import is_word, part_of_speech
from storygate.reader.cast.zh.forms import surname_of
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind


def find_factions(compounds: Compounds) -> list[Found]:
    found = [
        Found(EntityKind.FACTION, name, places)
        for name, places in compounds.ending_in("factions").items()
        if _is_faction(name, places, compounds) and compounds.is_frequent_enough(name, places)
    ]
    return compounds.with_short_forms(found, lambda name: {name[:2]} if name[1] == "氏" else set())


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
