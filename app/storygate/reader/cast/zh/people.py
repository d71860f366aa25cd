"""Finds what people are called: strings that stand where a person would, and are not ordinary words."""

from collections import Counter

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.zh.conduct import is_person
from storygate.reader.cast.zh.name_shapes import (
    could_be_name,
    looks_like_name,
)
from storygate.reader.cast.zh.signs import Signs, gather_signs
from storygate.reader.zh.edges import is_han, part_of_speech, splits_word
from storygate.reader.zh.name_parts import given_name, is_foreign, surname_of, title_of
from storygate.story.bible import EntityKind


def find_people(corpus: Corpus) -> list[Found]:
    """Each spelling on its own: aliases are not joined yet."""
    signs = gather_signs(corpus)
    possible = [name for name, seen in signs.items() if seen.listed or could_be_name(name, corpus)]
    places = corpus.places({*possible, *(name[:-1] for name in possible if len(name) > 2)})
    names = [
        name
        for name in possible
        if (is_person(name, signs[name], places[name], corpus) or looks_like_name(name, places[name], corpus))
        and _is_whole(name, signs, places, corpus)
    ]
    short = set(names)
    sure_names = {name for name in names if is_person(name, signs[name], places[name], corpus)}
    names += [name for name in possible if name not in short and _is_full_form(name, sure_names, places, corpus)]
    people = []
    for name, own in corpus.own_places(names).items():
        sure = is_person(name, signs[name], own, corpus)
        if (
            own
            and (sure or name not in short or looks_like_name(name, own, corpus))
            and not _is_scrap(name, own, places[name], corpus)
        ):
            introduced = bool(signs[name].introduced or signs[name].listed)
            people.append(Found(EntityKind.CHARACTER, name, own, introduced=introduced, doubtful=not sure))
    return people


def _is_full_form(name: str, known: set[str], places: dict[str, list[int]], corpus: Corpus) -> bool:
    """A book may give the surname once, and use the given name ever after."""
    given = given_name(name, corpus.lexicon)
    if (
        given not in known
        or name[0] in corpus.lexicon.words("cast.wordlike_surnames")
        or title_of(given, corpus.lexicon)
    ):
        return False
    early = places[given][:4][-1]
    return any(at <= early and not splits_word(corpus.text, at) for at in places[name])


def _is_whole(name: str, signs: dict[str, Signs], places: dict[str, list[int]], corpus: Corpus) -> bool:
    """Tells 林晚晴 from 林晚 with the first character of the next word."""
    lexicon, shorter, seen = corpus.lexicon, name[:-1], signs[name]
    leading = lexicon.words("cast.wordlike_surnames" if surname_of(name[1:], lexicon) else "cast.leading_surnames")
    bare = places.get(name[1:], [])
    if name[0] in leading and len(bare) > len(places[name]):
        # A hero is given in full when first met.
        return corpus.short and len(name) == 3 and len(places[name]) > 1 and places[name][0] + 1 == bare[0]
    if is_foreign(name, lexicon) and len(places[name]) >= 0.9 * len(places.get(shorter, ())) and len(places[name]) > 1:
        return True
    if (
        len(name) == 2
        or seen.listed
        or seen.introduced
        or title_of(name, lexicon)
        or shorter in lexicon.words("cast.surnames")
    ):
        return True
    if title_of(shorter, lexicon) and name[-1] not in lexicon.words("cast.given"):
        return False
    share = len(places[name]) / len(places[shorter])
    cue = any(name[-1] in lexicon.words(f"cast.{each}") for each in ("adverbs", "speaks", "acts"))
    if share > 0.7:
        if len(places[name]) < 3 and given_name(shorter, lexicon) and name[-1] not in lexicon.words("cast.given"):
            return bool(seen.leads) and not cue and part_of_speech(name[-1])[:1] not in ("v", "d", "p")
        always = corpus.short and share == 1 and len(places[name]) > 4 and name[-1] not in "说道问"
        return not cue or always or (share > 0.9 and name[-1] in lexicon.words("cast.given"))
    if shorter not in signs or not (signs[shorter].leads or signs[shorter].called):
        return not cue
    followers = {corpus.text[at + len(name)] for at in sample(places[name])}
    return (
        len(name) <= 4
        and not cue
        and name[-1] in lexicon.words("cast.given")
        and seen.leads >= 2
        and len(followers) > 2
    )


def _is_scrap(name: str, own: list[int], everywhere: list[int], corpus: Corpus) -> bool:
    """Whether it is nearly always part of something longer."""
    tested = sample(own)
    if len(tested) < 3 and len(everywhere) > 2 * len(own):
        chosen = all(corpus.text[at + len(name)] in corpus.lexicon.words("cast.given") for at in own)
        return chosen or any(splits_word(corpus.text, at + len(name)) for at in own)
    for offset in (-1, len(name)):
        character, count = Counter(corpus.text[at + offset] for at in tested).most_common(1)[0]
        free = any(character in corpus.lexicon.words(f"cast.{each}") for each in ("never", "speaks", "acts", "takes"))
        if is_han(character) and not free and count > max(1, 0.8 * len(tested)):
            return True
    return False
