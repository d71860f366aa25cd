"""Whether a string behaves in the book as a person does: it speaks, acts, is called or is introduced."""

from storygate.reader.cast.corpus import Corpus, sample
from storygate.reader.cast.zh.name_shapes import (
    ends_in_cue,
    is_anybody,
    is_name_like,
    is_office,
    is_phrase,
    looks_like_name,
    starts_with_word,
)
from storygate.reader.cast.zh.signs import Signs
from storygate.reader.zh.edges import is_word, part_of_speech, stands_clear
from storygate.reader.zh.name_parts import familiar_stem, given_name, is_foreign, title_of
from storygate.reader.zh.words import frequency

_NOUNS = ("n", "nr", "nrt", "nrfg", "nz", "ns")


def is_person(name: str, signs: Signs, places: list[int], corpus: Corpus) -> bool:
    lexicon, count = corpus.lexicon, len(places)
    if signs.listed:
        return is_office(name, corpus) or (count > corpus.script and not is_anybody(name, corpus))
    if is_office(name, corpus):
        return signs.leads >= corpus.least_mentions - 1 and count >= (
            2 if signs.speaks > 1 else 3 if signs.leads > 1 else 4
        )
    if count < corpus.least_mentions:
        plain = signs.introduced or (len(name) > 2 and signs.leads and looks_like_name(name, places, corpus))
        return count > 0 and corpus.short and bool(plain and given_name(name, lexicon))
    if not signs.weight:
        return False
    if corpus.short and _is_walk_on(name, signs, places, corpus):
        return True
    if signs.speaks >= 8 and 10 * signs.speaks >= count and is_name_like(name, corpus):
        return True
    tested = sample(places, 15)
    if 2 * sum(stands_clear(corpus.text, at, at + len(name)) for at in tested) < len(tested):
        return False
    if title_of(name, lexicon):
        return signs.speaks >= 3 or not (is_word(name) and 4 * (signs.leads + signs.called) < count)
    if ends_in_cue(name, corpus) and len(name) == 2 and not signs.introduced:
        return False
    if len(name) > 3 and name[2:] in lexicon.words("cast.styles"):
        return (
            frequency(name[:2]) < 500
            and name[1] not in "大小二三老"
            and not is_word(name[1:])
            and not is_anybody(name[:2], corpus)
        )
    located = name[-1] == "里" or name[-1] in lexicon.words("naming.places.site") or name[0] == name[1]
    if is_word(name) and located and frequency(name) > 50 and not (signs.speaks or signs.called or signs.introduced):
        return False
    if _is_busy(name, signs, count, corpus) or _is_foreigner(name, signs, count, corpus):
        return True
    return (_is_word_used_as_name if is_word(name) else _is_coined_name)(name, signs, count, corpus)


def _is_walk_on(name: str, signs: Signs, places: list[int], corpus: Corpus) -> bool:
    """Named only a few times, but each time where a person would be: 王老六, 李大脚, 老秦."""
    lexicon = corpus.lexicon
    if signs.introduced and signs.called and frequency(name) < 1000:
        return True
    familiar = name[0] in "老小" and name[1:] in lexicon.words("cast.surnames")
    if not (familiar or given_name(name, lexicon) or title_of(name, lexicon)) or is_word(name):
        return False
    if len(name) == 2 and name[0] in lexicon.words("cast.wordlike_surnames") and not signs.speaks:
        return False
    if starts_with_word(name, corpus) or (ends_in_cue(name, corpus) and name[-1] not in "一脚"):
        return False
    tested = sample(places, 15)
    clear = 2 * sum(stands_clear(corpus.text, at, at + len(name)) for at in tested) >= len(tested)
    return clear and signs.hints + signs.leads >= max(2, len(places)) + (len(name) == 2 and not signs.leads)


def _is_foreigner(name: str, signs: Signs, count: int, corpus: Corpus) -> bool:
    """Places are spelt with the same characters, so it has to act."""
    tag = part_of_speech(name)
    unusual = frequency(name) < 300 or tag[:2] == "nr"
    acts = signs.personal >= 1 + (len(name) == 2 and not corpus.short) and 8 * signs.personal >= count
    return is_foreign(name, corpus.lexicon) and unusual and tag in ("", *_NOUNS) and acts


def _is_busy(name: str, signs: Signs, count: int, corpus: Corpus) -> bool:
    """A surname and a given name that speak and act often, however many times they are merely mentioned."""
    tag, lexicon = part_of_speech(name), corpus.lexicon
    if not given_name(name, lexicon) or is_phrase(name) or lexicon.words("cast.never").intersection(name[-1]):
        return False
    if is_word(name) and (frequency(name) > 5000 or not (tag[:2] == "nr" or (signs.speaks >= 3 and tag in _NOUNS))):
        return False
    if ends_in_cue(name, corpus):
        return False
    thing = is_word(name) and any(name[-1] in lexicon.words(f"naming.{each}") for each in ("places", "things"))
    famous = (
        count >= 20
        and 5 * signs.hints >= count
        and signs.personal + (name[-1] in lexicon.words("cast.given") and not tag) > 0
    )
    wordlike = name[0] in lexicon.words("cast.wordlike_surnames")
    return (
        signs.speaks >= 3 or (signs.leads >= 2 and 2 * signs.hints >= count) or (famous and not thing and not wordlike)
    )


def _is_coined_name(name: str, signs: Signs, count: int, corpus: Corpus) -> bool:
    """The less it looks like a name, the more it has to behave like one."""
    lexicon, weight, personal = corpus.lexicon, signs.weight, signs.personal
    given, chosen = given_name(name, lexicon), lexicon.words("cast.given")
    if familiar_stem(name, lexicon):
        return (personal >= 1 or name[0] == "阿") and 3 * weight >= count
    odd = bool(lexicon.words("cast.never").intersection(name[::2] if given and len(name) == 3 else name))
    if given and not odd and chosen.issuperset(given):
        wordlike = name[0] in lexicon.words("cast.wordlike_surnames")
        if starts_with_word(name, corpus) and personal < 2:
            return False
        if len(name) > 2 and corpus.short and not is_phrase(name) and (personal or not wordlike):
            return True
        return weight >= 2 + (len(name) == 2 and not personal) and 5 * weight >= count and 12 * personal + 6 >= count
    if given and not odd and not is_phrase(name):
        if len(name) == 2 and name[0] in lexicon.words("cast.wordlike_surnames") and not signs.speaks:
            return False
        if len(name) == 3 and corpus.short and min(count - 1, signs.hints) >= 2 and not starts_with_word(name, corpus):
            return True
        return weight >= 3 and 3 * weight >= count and 8 * personal >= count
    if (chosen.issuperset(name) or name[-1] in lexicon.words("cast.pet_endings")) and len(name) == 2:
        return (
            personal >= 1 + (count == 2 and not signs.speaks and name[-1] not in lexicon.words("cast.pet_endings"))
            and 2 * weight >= count
        )
    strong = signs.leads + 2 * signs.introduced
    if is_phrase(name):
        return strong >= 4 and 4 * signs.leads >= count and bool(given or signs.introduced)
    if not corpus.short and (odd or not (signs.speaks or signs.introduced)):
        return False
    return strong >= 2 + odd and count > 2 and 6 * personal >= count


def _is_word_used_as_name(name: str, signs: Signs, count: int, corpus: Corpus) -> bool:
    """柱子 may be a boy, and the dictionary has 曹操; but it also calls 明白 a name."""
    tag, lexicon = part_of_speech(name), corpus.lexicon
    pretty = lexicon.words("cast.given").issuperset(name) and signs.hints + signs.leads > signs.called
    shaped = bool(given_name(name, lexicon) or familiar_stem(name, lexicon)) or pretty
    if signs.introduced and signs.leads >= 2 and 5 * signs.leads >= count:
        return True
    plain = given_name(name, lexicon) in lexicon.words("cast.given") and frequency(name) < 1000 and tag != "ns"
    if plain and corpus.short and signs.leads and signs.hints and signs.weight >= 1.5 * count:
        return True
    if tag not in _NOUNS:
        return shaped and tag[:1] in "atz" and signs.leads >= 4 and signs.speaks >= 2 and 2 * signs.leads >= count
    if shaped and tag.startswith("nr") and (len(name) > 2 or frequency(name) < 300) and signs.leads:
        return 2 * (2 * signs.leads + signs.hints) >= count
    if (
        shaped
        and frequency(name) < (200 if signs.leads else 50)
        and tag != "ns"
        and count > 3
        and 5 * signs.hints >= count
    ):
        return True
    if shaped and (frequency(name) < 500 or (tag.startswith("nr") and signs.speaks >= 2)):
        return signs.leads + signs.called + signs.introduced >= 2 and 8 * (signs.leads + signs.called) >= count
    return (
        signs.leads + signs.speaks >= 2 + (count > 6)
        and signs.speaks >= 1
        and 4 * signs.leads >= count
        and 12 * signs.speaks >= count
    )
