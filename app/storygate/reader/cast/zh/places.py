"""Places: where people go, and where a script's scenes are set."""

import re

from storygate.reader.cast.corpus import Found
from storygate.reader.cast.nesting import nest
from storygate.reader.cast.zh.compounds import COMMON, Compounds
from storygate.reader.script.layout import HEADING
from storygate.reader.zh.edges import is_word, part_of_speech
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind

_TIME_AND_LIGHT = "日夜晨内外黄昏傍晚清凌深白天闪回"
_WELL_KNOWN = 1000


def find_places(compounds: Compounds, factions: set[str]) -> list[Found]:
    named = compounds.ending_in("places", also={*_on_the_map(compounds), *compounds.following("arrives")})
    places = {name: at for name, at in named.items() if _is_place(name, at, compounds, name in factions)}
    places |= compounds.corpus.places(_settings(compounds))
    found = [Found(EntityKind.LOCATION, name, at) for name, at in places.items()]
    found = compounds.with_short_forms(found, lambda name: _short_forms(name, compounds))
    nest(found, compounds.corpus)
    return found


def _is_place(name: str, places: list[int], compounds: Compounds, faction: bool) -> bool:
    tag, arrivals = part_of_speech(name), compounds.after("goes", places)
    if name in compounds.words("nowhere") or (
        compounds.is_scrap(name) and (tag != "ns" or frequency(name) < _WELL_KNOWN)
    ):
        return False
    person = compounds.people.get(name)
    if (faction or (person and not person.doubtful)) and 3 * arrivals < len(places):
        return False
    if is_word(name) and tag not in ("ns", "nz", "nt"):
        site = name.endswith(compounds.lexicon.ordered("naming.places.site"))
        if not site or arrivals < 2 or frequency(name) > COMMON:
            return False
    if (
        name[-1] in compounds.words("weak_ends")
        and is_word(name[-2:])
        and not (arrivals or compounds.has_long_head(name))
    ):
        return False
    proper = compounds.is_proper(name, places) or (name[-1] in "州县郡国" and not is_word(name))
    signs = arrivals + compounds.before("located", name, places) + proper
    return 6 * signs >= len(places) and compounds.is_frequent_enough(name, places)


def _on_the_map(compounds: Compounds) -> set[str]:
    """Real places have no telling last word, but the dictionary knows them."""
    text = compounds.text
    ahead = {text[end : end + size] for _, end in compounds.lexicon.find("naming.goes", text) for size in (2, 3, 4)}
    return {name for name in ahead if is_word(name) and part_of_speech(name) == "ns"}.difference(
        compounds.heads, compounds.people
    )


def _settings(compounds: Compounds) -> list[str]:
    """What the scene headings name, and the 江家 of 江家客厅."""
    text = compounds.text
    headings = HEADING.finditer(text) if compounds.corpus.script else ()
    lines = (text[found.end() : text.find("\n", found.end())] for found in headings)
    settings = {
        word for line in lines for word in re.findall("[\u3400-\u9fff]{2,}", line) if word.strip(_TIME_AND_LIGHT)
    }
    outer = compounds.lexicon.pattern("(..+?<naming.places.site>|.家)..")
    return sorted(settings | {found[1] for word in settings if (found := outer.match(word))})


def _short_forms(name: str, compounds: Compounds) -> set[str]:
    if len(name) > 3 and name[-2:] in compounds.words("stands_for_place"):
        return {name[-2:]}
    return {name[:2]} if name[2:] in ("城", "市", "县") else set()
