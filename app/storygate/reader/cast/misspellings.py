"""Keeps a slip of the pen from becoming a member of the cast."""

from collections import defaultdict

from storygate.reader.cast.corpus import Corpus, Found, distance
from storygate.reader.cast.zh.forms import title_of
from storygate.reader.shared.likeness import is_slip_for, sounds_alike

_SIDE_BY_SIDE = 25


def without_misspellings(found: list[Found], corpus: Corpus) -> list[Found]:
    by_end: defaultdict[str, list[Found]] = defaultdict(list)
    for each in found:
        for end in {each.name[0], each.name[-1]}:
            by_end[end].append(each)
    return [
        each
        for each in found
        if each.introduced
        or not any(_is_misspelling(each, other, corpus) for end in (each.name[0], each.name[-1]) for other in by_end[end])
    ]


def _is_misspelling(rare: Found, usual: Found, corpus: Corpus) -> bool:
    count, usual_count = len(rare.places), len(usual.places)
    later = count == 1 and len(rare.name) > 2 and usual.places[0] < rare.places[0] - _SIDE_BY_SIDE
    if usual.doubtful > rare.doubtful and count > 1:
        return False
    if not (later or usual_count >= 2 * count) or rare.kind is not usual.kind or not is_slip_for(rare.name, usual.name, corpus.lexicon):
        return False
    if corpus.language == "zh" and (len(rare.name) == 2 and not sounds_alike(rare.name, usual.name)):
        return False
    if title_of(rare.name, corpus.lexicon) if corpus.language == "zh" else False:
        return False
    if any(distance(at, usual.places) < _SIDE_BY_SIDE for at in rare.places) and count > 1:
        return False
    if corpus.language == "en" or sounds_alike(rare.name, usual.name):
        return count <= 2 or usual_count >= 8 * count
    return count == 1 or (count == 2 and usual_count >= 10 and len(rare.name) > 2)
