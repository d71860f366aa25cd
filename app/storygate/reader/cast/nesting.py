"""Which place lies within which."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from storygate.reader.cast.corpus import Corpus, Found

_OUTER_FIRST = re.compile(
    r"(?:城|镇|市)?(?:[里内中上东南西北郊]|[东南西北][边郊角头]|深处|中央|中心)?(?:最.{1,2})?(?:的|有一?[座家间个处])?"
)
_INNER_FIRST = re.compile(r"(?:就)?(?:在|位于|坐落[在于]|地处)|,? (?:in|at|on the edge of|in the heart of) ")


def nest(places: list[Found], corpus: Corpus) -> None:
    """Sets `within` from a name (江家客厅) or a phrase (镇上的听涛阁, the mill in Marlow)."""
    by_name = {name: place for place in places for name in (place.name, *place.aliases)}
    sites = corpus.lexicon.ordered("naming.places.site") if corpus.language == "zh" else ()
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (at, first), (following, second) in pairwise(corpus.mentions(by_name)):
        if following - at < 40:
            between = corpus.text[at + len(first) : following]
            if _OUTER_FIRST.fullmatch(between) and (between or second.endswith(sites)):
                votes[by_name[second].name][by_name[first].name] += 1
            elif _INNER_FIRST.fullmatch(between):
                votes[by_name[first].name][by_name[second].name] += 1
    for place in places:
        prefixes = [
            by_name[place.name[:size]].name for size in range(2, len(place.name)) if place.name[:size] in by_name
        ]
        for outer in (*reversed(prefixes), *(name for name, _ in votes[place.name].most_common())):
            if not _lies_in(by_name[outer], place, by_name):
                place.within = outer
                break


def _lies_in(inner: Found, outer: Found, by_name: dict[str, Found]) -> bool:
    while inner is not outer and inner.within:
        inner = by_name[inner.within]
    return inner is outer
