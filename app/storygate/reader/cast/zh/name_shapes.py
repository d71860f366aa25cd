"""What a string's own characters say of whether it is a person's name."""

from storygate.reader.cast.corpus import Corpus
from storygate.reader.zh.edges import is_word, part_of_speech, stands_clear
from storygate.reader.zh.name_parts import familiar_stem, given_name, is_foreign, surname_of, title_of
from storygate.reader.zh.words import frequency


def looks_like_name(name: str, places: list[int], corpus: Corpus) -> bool:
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
    fits = (shaped and not is_phrase(name, 3000)) or title_of(name, lexicon) or familiar_stem(name, lexicon)
    return (
        bool(fits)
        and not starts_with_word(name, corpus)
        and all(stands_clear(corpus.text, at, at + len(name)) for at in places[:2])
    )


def could_be_name(name: str, corpus: Corpus) -> bool:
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
    return barred <= lexicon.words("cast.seldom") and not is_anybody(name, corpus)


def is_office(name: str, corpus: Corpus) -> bool:
    if name[0] in "大二三四五六七八九" and name[1:] in corpus.lexicon.words("cast.numbered"):
        return name not in ("大爷", "大叔", "大婶", "大伯")
    return name in corpus.lexicon.words("cast.offices") or (
        name in corpus.lexicon.words("cast.parents") and corpus.first_person
    )


def is_anybody(name: str, corpus: Corpus) -> bool:
    lists = ("cast.nobody", "people.strangers", "people.roles", "people.dependants", "cast.titles", "cast.adverbs")
    kinds = r"(?:<people.epithets>|[男女大])?(?:<people.strangers>|<people.roles>)[甲乙丙丁们A-D\d]?"
    return (
        name[0] == "众"
        or any(name in corpus.lexicon.words(each) for each in lists)
        or bool(corpus.lexicon.pattern(kinds).fullmatch(name))
    )


def is_name_like(name: str, corpus: Corpus) -> bool:
    tag = part_of_speech(name)
    return not ends_in_cue(name, corpus) and (tag[:2] == "nr" or not (is_word(name) or is_phrase(name)))


def ends_in_cue(name: str, corpus: Corpus) -> bool:
    """Old prose calls a man by one character, so that 操怒 and 布大 look like names."""
    return any(name[-1] in corpus.lexicon.words(f"cast.{each}") for each in ("adverbs", "speaks", "acts")) and not (
        given_name(name, corpus.lexicon) and name[-1] in corpus.lexicon.words("cast.given") and name[-1] not in "大一"
    )


def starts_with_word(name: str, corpus: Corpus) -> bool:
    """As 周年庆 does."""
    full = len(name) == 3 and len(given_name(name, corpus.lexicon)) == 2
    return full and frequency(name[:2]) >= 30 and part_of_speech(name[:2])[:2] not in ("nr", "ns")


def is_phrase(name: str, everyday: int = 300) -> bool:
    """Whether it holds an everyday word, as 高声喊 does."""
    pairs = (name[at : at + 2] for at in range(len(name) - 1))
    return len(name) > 2 and any(frequency(pair) > everyday and part_of_speech(pair)[:2] != "nr" for pair in pairs)
