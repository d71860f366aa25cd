"""Keeps a slip of the pen from becoming a member of the cast."""

from collections import defaultdict

from storygate.reader.cast.corpus import Corpus, Found
from storygate.reader.shared.likeness import distance, is_slip_for, sounds_alike
from storygate.reader.zh.name_parts import familiar_stem, title_of

_SIDE_BY_SIDE = 25


def without_misspellings(found: list[Found], corpus: Corpus) -> list[Found]:
    by_end: defaultdict[str, list[Found]] = defaultdict(list)
    for each in found:
        for end in {each.name[0], each.name[-1]}:
            by_end[end].append(each)

    counts = {each.name: len(each.places) for each in found}

    def is_misspelt(rare: Found) -> bool:
        if counts.get(rare.name[1:], 0) > 2 and not any(
            name[1:] == rare.name[1:] for name in counts if name != rare.name
        ):
            return False  # Its given name has a life of its own.
        others = (*by_end[rare.name[0]], *by_end[rare.name[-1]])
        return any(_is_outnumbered(rare, usual) and _is_misspelling(rare, usual, corpus) for usual in others)

    return [each for each in found if (each.introduced and not corpus.script) or not is_misspelt(each)]


def _is_outnumbered(rare: Found, usual: Found) -> bool:
    if rare.kind is not usual.kind or (usual.doubtful and not rare.doubtful and len(rare.places) > 1):
        return False
    later = len(rare.places) == 1 and usual.places[0] < rare.places[0] - _SIDE_BY_SIDE
    return later or len(usual.places) >= 2 * len(rare.places)


def _is_misspelling(rare: Found, usual: Found, corpus: Corpus) -> bool:
    count, usual_count, lexicon = len(rare.places), len(usual.places), corpus.lexicon
    if corpus.language == "en":
        alike = any(is_slip_for(rare.name, name, lexicon) for name in (usual.name, *usual.aliases))
        same_ends = (
            " " in rare.name and rare.name[:3] == usual.name[:3] and rare.name.split()[1:] == usual.name.split()[1:]
        )
        return (
            (alike or same_ends)
            and count <= 2
            and all(rare.name in alias for alias in rare.aliases)
            and not rare.name.startswith("Mr")
        )
    if (
        not is_slip_for(rare.name, usual.name, lexicon)
        or title_of(rare.name, lexicon)
        or familiar_stem(rare.name, lexicon)
    ):
        return False
    if any(distance(at, usual.places) < _SIDE_BY_SIDE for at in rare.places) and count > 1:
        return False
    if sounds_alike(rare.name, usual.name):
        return count <= 2 or usual_count >= 8 * count
    return len(rare.name) > 2 and not rare.introduced and (count == 1 or (count == 2 and usual_count >= 10))
