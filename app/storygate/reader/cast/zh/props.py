"""Things that end in no telling word, known by being pointed at or handled, and named again: 那架无人机."""

import re
from collections import Counter
from collections.abc import Iterator

from storygate.reader.cast.corpus import sample
from storygate.reader.cast.zh.compounds import COMMON, Compounds
from storygate.reader.zh.edges import is_word, part_of_speech, runs_on, splits_word
from storygate.reader.zh.name_parts import title_of
from storygate.reader.zh.words import cut, frequency

_MEASURE = "<naming.object_measures>"
_ANCHOR = (
    rf"(?P<handled><naming.produces>[了着]?)(?:[那这]?一?{_MEASURE})?"
    rf"|[那这]一?{_MEASURE}|(?P<disposed>(?<![一几两])[把将])"
)
_HAN = "[\u3400-\u9fff]"
_PHRASE = re.compile(f"(?:{_HAN}{{1,8}}?的)??(?P<noun>(?:(?![的了着]){_HAN}){{2,8}})(?!{_HAN}{{0,3}}的)")
_SIZES = range(2, 7)
_MODIFIER = 3
"""A name may start this far into its phrase, after a word for its colour or make."""
_ENOUGH = 2


def find_props(compounds: Compounds) -> dict[str, list[int]]:
    """Each name with where it stands. Bringing a thing out counts twice; pointing at it or disposing of it, once."""
    phrases = list(_phrases(compounds))
    cuts = {name for noun, _, _ in phrases for name in _cuts(noun)}
    counts = compounds.corpus.places(sorted(cuts))
    props = {name: at for name, at in counts.items() if len(at) > 1 and _is_a_thing(name, at, compounds)}
    points: Counter[str] = Counter()
    for noun, weight, needs_ware in phrases:
        name = next((name for name in _cuts(noun) if name in props), "")
        if name and (not needs_ware or name[-1] in compounds.words("wares") | compounds.words("things.named")):
            points[name] += weight
    return {
        name: props[name]
        for name, total in points.items()
        if total + (len(name) > 2) >= _ENOUGH + (not compounds.corpus.short) and len(props[name]) <= 8 * total
    }


def _phrases(compounds: Compounds) -> Iterator[tuple[str, int, bool]]:
    """Each stretch that opens with a thing, its weight, and whether the thing might as well be an idea."""
    for anchor in compounds.lexicon.pattern(_ANCHOR).finditer(compounds.text):
        if not (phrase := _PHRASE.match(compounds.text, anchor.end())):
            continue
        if not anchor["disposed"] or (compounds.corpus.short and not splits_word(compounds.text, anchor.end())):
            yield phrase["noun"], 2 if anchor["handled"] else 1, bool(anchor["disposed"])


def _cuts(noun: str) -> list[str]:
    """Where the name could lie in the stretch, the fullest first."""
    starts = range(min(_MODIFIER, len(noun) - 2) + 1)
    return [noun[start : start + size] for start in starts for size in reversed(_SIZES) if start + size <= len(noun)]


def _is_a_thing(name: str, places: list[int], compounds: Compounds) -> bool:
    text, lexicon = compounds.text, compounds.lexicon
    if not set(name).isdisjoint(compounds.words("not_in_things")) or name.endswith(lexicon.ordered("naming.no_things")):
        return False
    if is_word(name) and len(name) == 2 and (frequency(name) > COMMON or not compounds.corpus.short):
        return False
    if title_of(name, lexicon) or any(person in name for person in compounds.active_people):
        return False
    first, last = cut(name)[0], cut(name)[-1]
    if name[-1] not in compounds.words("wares") | compounds.heads and part_of_speech(last)[:1] != "n":
        return False
    if first in compounds.words("object_measures") or first in compounds.words("handles"):
        return False
    tested = sample(places)
    clear = [at for at in tested if not splits_word(text, at) and not runs_on(text, at + len(name))]
    return len(clear) > 1 and 2 * len(clear) > len(tested)
