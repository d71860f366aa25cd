"""Finds what people are called: strings that stand where a person would, and are not ordinary words."""

from collections import Counter

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.zh.edges import is_han, is_word, part_of_speech, splits_word, stands_clear
from storygate.reader.cast.zh.forms import familiar_stem, given_name, is_foreign, surname_of, title_of
from storygate.reader.cast.zh.signs import Signs, gather_signs
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind

_NOUNS = ("n", "nr", "nrt", "nrfg", "nz", "ns")


def find_people(corpus: Corpus) -> list[Found]:
    """Each spelling on its own: aliases are not joined yet."""
    signs = gather_signs(corpus)
    possible = [name for name, seen in signs.items() if seen.listed or _could_be_name(name, corpus)]
    places = corpus.places({*possible, *(name[:-1] for name in possible if len(name) > 2)})
    names = [
        name
        for name in possible
        if (_is_person(name, signs[name], places[name], corpus) or _looks_like_name(name, places[name], corpus))
        and _is_whole(name, signs, places, corpus)
    ]
    short = set(names)
    sure_names = {name for name in names if _is_person(name, signs[name], places[name], corpus)}
    names += [name for name in possible if name not in short and _is_full_form(name, sure_names, places, corpus)]
    people = []
    for name, own in corpus.own_places(names).items():
        sure = _is_person(name, signs[name], own, corpus)
        if (
            own
            and (sure or name not in short or _looks_like_name(name, own, corpus))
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


def _looks_like_name(name: str, places: list[int], corpus: Corpus) -> bool:
    """By its shape alone."""
    lexicon = corpus.lexicon
    if not places or not (corpus.short or len(places) > 1) or frequency(name) > (500 if name[0] in "老小" else 30):
        return False
    given = given_name(name, lexicon)
    if name[-1] == "一" or (
        len(name) == 2 and name[0] in lexicon.words("cast.wordlike_surnames") and not title_of(name, lexicon)
    ):
        return False
    shaped = given and lexicon.words("cast.given").issuperset(given[-1] if len(places) > 1 else given)
    fits = (shaped and not _is_phrase(name, 3000)) or title_of(name, lexicon) or familiar_stem(name, lexicon)
    return (
        bool(fits)
        and not _starts_with_word(name, corpus)
        and all(stands_clear(corpus.text, at, at + len(name)) for at in places[:2])
    )


def _could_be_name(name: str, corpus: Corpus) -> bool:
    lexicon = corpus.lexicon
    if len(name) == 2 and name[0] in lexicon.words("cast.surnames") and name[1] in "家府军营宅兵国":
        return False
    if title_of(name, lexicon) and not is_office(name, corpus):
        return name[0] != "那" and (frequency(name) < 100 or part_of_speech(name).startswith("nr"))
    if is_office(name, corpus):
        return True
    if name in lexicon.words("cast.surnames") and not given_name(name, lexicon):
        return False
    post = name[-1] in "长员官者师生体" and is_word(name[-2:]) and name[2:] not in lexicon.words("cast.styles")
    if (len(name) > 3 and "和" in name[1:]) or (
        (post or (name[-1] == "长" and is_word(name))) and not surname_of(name, lexicon)
    ):
        return False
    if len(name) == 2 and name[0] == name[1] and name[0] not in lexicon.words("cast.given"):
        return False
    if len(name) > 2 and is_foreign(name, lexicon):
        return True
    barred = lexicon.words("cast.never").intersection(name.removeprefix(surname_of(name, lexicon)))
    return barred <= lexicon.words("cast.seldom") and not _is_anybody(name, corpus)


def is_office(name: str, corpus: Corpus) -> bool:
    if name[0] in "大二三四五六七八九" and name[1:] in corpus.lexicon.words("cast.numbered"):
        return name not in ("大爷", "大叔", "大婶", "大伯")
    return name in corpus.lexicon.words("cast.offices") or (
        name in corpus.lexicon.words("cast.parents") and corpus.first_person
    )


def _is_anybody(name: str, corpus: Corpus) -> bool:
    lists = ("cast.nobody", "people.strangers", "people.roles", "people.dependants", "cast.titles", "cast.adverbs")
    kinds = r"(?:<people.epithets>|[男女大])?(?:<people.strangers>|<people.roles>)[甲乙丙丁们A-D\d]?"
    return (
        name[0] == "众"
        or any(name in corpus.lexicon.words(each) for each in lists)
        or bool(corpus.lexicon.pattern(kinds).fullmatch(name))
    )


def _is_person(name: str, signs: Signs, places: list[int], corpus: Corpus) -> bool:
    lexicon, count = corpus.lexicon, len(places)
    if signs.listed:
        return is_office(name, corpus) or (count > corpus.script and not _is_anybody(name, corpus))
    if is_office(name, corpus):
        return signs.leads >= corpus.least_mentions - 1 and count >= (
            2 if signs.speaks > 1 else 3 if signs.leads > 1 else 4
        )
    if count < corpus.least_mentions:
        plain = signs.introduced or (len(name) > 2 and signs.leads and _looks_like_name(name, places, corpus))
        return count > 0 and corpus.short and bool(plain and given_name(name, lexicon))
    if not signs.weight:
        return False
    if corpus.short and _is_walk_on(name, signs, places, corpus):
        return True
    if signs.speaks >= 8 and 10 * signs.speaks >= count and _is_name_like(name, corpus):
        return True
    tested = sample(places, 15)
    if 2 * sum(stands_clear(corpus.text, at, at + len(name)) for at in tested) < len(tested):
        return False
    if title_of(name, lexicon):
        return signs.speaks >= 3 or not (is_word(name) and 4 * (signs.leads + signs.called) < count)
    if _ends_in_cue(name, corpus) and len(name) == 2 and not signs.introduced:
        return False
    if len(name) > 3 and name[2:] in lexicon.words("cast.styles"):
        return (
            frequency(name[:2]) < 500
            and name[1] not in "大小二三老"
            and not is_word(name[1:])
            and not _is_anybody(name[:2], corpus)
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
    if _starts_with_word(name, corpus) or (_ends_in_cue(name, corpus) and name[-1] not in "一脚"):
        return False
    tested = sample(places, 15)
    clear = 2 * sum(stands_clear(corpus.text, at, at + len(name)) for at in tested) >= len(tested)
    return clear and signs.hints + signs.leads >= max(2, len(places)) + (len(name) == 2 and not signs.leads)


def _is_name_like(name: str, corpus: Corpus) -> bool:
    tag = part_of_speech(name)
    return not _ends_in_cue(name, corpus) and (tag[:2] == "nr" or not (is_word(name) or _is_phrase(name)))


def _is_foreigner(name: str, signs: Signs, count: int, corpus: Corpus) -> bool:
    """Places are spelt with the same characters, so it has to act."""
    tag = part_of_speech(name)
    unusual = frequency(name) < 300 or tag[:2] == "nr"
    acts = signs.personal >= 1 + (len(name) == 2 and not corpus.short) and 8 * signs.personal >= count
    return is_foreign(name, corpus.lexicon) and unusual and tag in ("", *_NOUNS) and acts


def _is_busy(name: str, signs: Signs, count: int, corpus: Corpus) -> bool:
    """A surname and a given name that speak and act often, however many times they are merely mentioned."""
    tag, lexicon = part_of_speech(name), corpus.lexicon
    if not given_name(name, lexicon) or _is_phrase(name) or lexicon.words("cast.never").intersection(name[-1]):
        return False
    if is_word(name) and (frequency(name) > 5000 or not (tag[:2] == "nr" or (signs.speaks >= 3 and tag in _NOUNS))):
        return False
    if _ends_in_cue(name, corpus):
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
        if _starts_with_word(name, corpus) and personal < 2:
            return False
        if len(name) > 2 and corpus.short and not _is_phrase(name) and (personal or not wordlike):
            return True
        return weight >= 2 + (len(name) == 2 and not personal) and 5 * weight >= count and 12 * personal + 6 >= count
    if given and not odd and not _is_phrase(name):
        if len(name) == 2 and name[0] in lexicon.words("cast.wordlike_surnames") and not signs.speaks:
            return False
        if len(name) == 3 and corpus.short and min(count - 1, signs.hints) >= 2 and not _starts_with_word(name, corpus):
            return True
        return weight >= 3 and 3 * weight >= count and 8 * personal >= count
    if (chosen.issuperset(name) or name[-1] in lexicon.words("cast.pet_endings")) and len(name) == 2:
        return (
            personal >= 1 + (count == 2 and not signs.speaks and name[-1] not in lexicon.words("cast.pet_endings"))
            and 2 * weight >= count
        )
    strong = signs.leads + 2 * signs.introduced
    if _is_phrase(name):
        return strong >= 4 and 4 * signs.leads >= count and bool(given or signs.introduced)
    if not corpus.short and (odd or not (signs.speaks or signs.introduced)):
        return False
    return strong >= 2 + odd and count > 2 and 6 * personal >= count


def _ends_in_cue(name: str, corpus: Corpus) -> bool:
    """Old prose calls a man by one character, so that 操怒 and 布大 look like names."""
    return any(name[-1] in corpus.lexicon.words(f"cast.{each}") for each in ("adverbs", "speaks", "acts")) and not (
        given_name(name, corpus.lexicon) and name[-1] in corpus.lexicon.words("cast.given") and name[-1] not in "大一"
    )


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


def _starts_with_word(name: str, corpus: Corpus) -> bool:
    """As 周年庆 does."""
    full = len(name) == 3 and len(given_name(name, corpus.lexicon)) == 2
    return full and frequency(name[:2]) >= 30 and part_of_speech(name[:2])[:2] not in ("nr", "ns")


def _is_phrase(name: str, everyday: int = 300) -> bool:
    """Whether it holds an everyday word, as 高声喊 does."""
    pairs = (name[at : at + 2] for at in range(len(name) - 1))
    return len(name) > 2 and any(frequency(pair) > everyday and part_of_speech(pair)[:2] != "nr" for pair in pairs)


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
