"""Finds what people are called: strings that stand where a person would, and are not ordinary words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.zh.edges import is_han, is_word, part_of_speech, splits_word, stands_clear
from storygate.reader.cast.zh.forms import familiar_stem, given_name, surname_of, title_of
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind

_HAN = "[\u3400-\u9fff]"
_LONGEST = 6
_RUN_BEFORE = re.compile(rf"[\u3400-\u9fff·]{{1,{_LONGEST + 4}}}$")
_CALLED = re.compile(rf"“({_HAN}{{2,4}})[，！？…—]|，({_HAN}{{2,4}})[。！？]”")
_SPEAKER = re.compile(rf"^ *({_HAN}{{2,6}}) *(?:（[^）\n]{{0,60}}）|[VvOo]\.?[OoSs]\.?| ){{0,4}}：", re.M)
_CAST_LINE = re.compile(r"^ *(?:出场|登场|主要)?(?:人物|角色)[： ](.+)", re.M)
_INTRODUCED = rf"<cast.introduces>[“]?({_HAN}{{2,5}}?)(?:[，。！；”、…—]|的)"
_SURNAME_AND_NAME = re.compile(rf"姓({_HAN}{{1,2}})，?(?:单|双)?[名讳](?:一个|唤|叫)?({_HAN}{{1,2}}?)字?[，。；]")
_PET_NAME = re.compile(rf"阿{_HAN}")
_NOUNS = ("n", "nr", "nrt", "nrfg", "nz", "ns")


@dataclass(slots=True)
class _Signs:
    speaks: int = 0
    acts: int = 0
    """Both count only where the string opens its clause."""
    hints: int = 0
    """Weaker signs: it acts in the middle of a clause, or somebody acts on it."""
    called: int = 0
    introduced: int = 0
    listed: int = 0
    """A script gives it lines."""

    @property
    def leads(self) -> int:
        return self.speaks + self.acts


def find_people(corpus: Corpus) -> list[Found]:
    """Each spelling on its own: aliases are not joined yet."""
    signs = _gather(corpus)
    possible = [name for name, seen in signs.items() if seen.listed or _could_be_name(name, corpus)]
    places = corpus.places({*possible, *(name[:-1] for name in possible if len(name) > 2)})
    names = [
        name
        for name in possible
        if (_is_person(name, signs[name], places[name], corpus) or _looks_like_name(name, places[name], corpus))
        and _is_whole(name, signs, places, corpus)
    ]
    short = set(names)
    names += [name for name in possible if name not in short and _is_full_form(name, short, places[name], corpus)]
    people = []
    for name, own in corpus.own_places(names).items():
        sure = _is_person(name, signs[name], own, corpus)
        if own and (sure or name not in short or _looks_like_name(name, own, corpus)) and not _is_scrap(name, own, places[name], corpus):
            introduced = bool(signs[name].introduced or signs[name].listed)
            people.append(Found(EntityKind.CHARACTER, name, own, introduced=introduced, doubtful=not sure))
    return people


def _is_full_form(name: str, known: set[str], places: list[int], corpus: Corpus) -> bool:
    """A book may give the surname once, and use the given name ever after."""
    given = given_name(name, corpus.lexicon)
    if given not in known or name[0] in corpus.lexicon.words("cast.wordlike_surnames") or title_of(given, corpus.lexicon):
        return False
    return any(not splits_word(corpus.text, at) for at in places)


def _looks_like_name(name: str, places: list[int], corpus: Corpus) -> bool:
    """By its shape alone."""
    lexicon = corpus.lexicon
    if not places or not (corpus.short or len(places) > 1) or frequency(name) > (500 if name[0] in "老小" else 30):
        return False
    given = given_name(name, lexicon)
    shaped = given and lexicon.words("cast.given").issuperset(given[-1] if len(places) > 1 else given)
    fits = (shaped and not _is_phrase(name, 3000)) or title_of(name, lexicon) or familiar_stem(name, lexicon)
    return bool(fits) and all(stands_clear(corpus.text, at, at + len(name)) for at in places[:2])


def _gather(corpus: Corpus) -> dict[str, _Signs]:
    text, lexicon = corpus.text, corpus.lexicon
    signs: defaultdict[str, _Signs] = defaultdict(_Signs)
    for cue in ("speaks", "acts"):
        for start, _ in lexicon.find(f"cast.{cue}", text):
            for name, opens in _subjects(corpus, start):
                seen = signs[name]
                seen.speaks += opens and cue == "speaks"
                seen.acts += opens and cue == "acts"
                seen.hints += not opens
    after_kin = {end for cue in ("people.roles", "people.strangers") for _, end in lexicon.find(cue, text)}
    starts = after_kin | {end for cue in ("cast.takes", "people.dependants") for _, end in lexicon.find(cue, text)}
    starts.update(found.end() for found in re.finditer(rf"[\n。！？，“”△▲、：](?={_HAN})", text))
    for start in starts:
        for name in _names_from(corpus, start, loose=start in after_kin):
            signs[name].hints += text[start - 1] not in "，“："
    for start, end in lexicon.find("cast.styles", text):
        if start > 2 and is_han(text[start - 2]) and is_han(text[start - 1]):
            signs[text[start - 2 : end]].hints += 1
    for name in _PET_NAME.findall(text):
        signs[name].hints += 1
    for found in _CALLED.finditer(text):
        signs[found[1] or found[2]].called += 1
    for found in lexicon.pattern(_INTRODUCED).finditer(text):
        bare = found[0][0] == "叫" and not given_name(found[1], lexicon) and not familiar_stem(found[1], lexicon)
        signs[found[1]].introduced += not bare or text[found.start() - 1] in "我他她的个，"
    for found in _SURNAME_AND_NAME.finditer(text):
        signs[found[1] + found[2]].introduced += 1
    for name in _script_names(corpus):
        signs[name].listed += 1
    return signs


def _subjects(corpus: Corpus, verb: int) -> Iterator[tuple[str, bool]]:
    """What may be the subject of the verb, and whether it opens its clause."""
    found = _RUN_BEFORE.search(corpus.text, max(0, verb - _LONGEST - 4), verb)
    adverbs, surnames = corpus.lexicon.words("cast.adverbs"), corpus.lexicon.words("cast.surnames")
    run = found[0] if found else ""
    for _ in range(3):
        if 2 <= len(run) <= _LONGEST or "·" in run:
            yield run, True
        for size in range(2, min(len(run), 5)):
            if run[-size] in surnames or run[-size] in "老小阿" or run[-size : 2 - size] in surnames:
                yield run[-size:], run[:-size] in adverbs
        cut = 2 if run[-2:] in adverbs else 1 if run[-1:] in adverbs else 0
        if not cut:
            break
        run = run[:-cut]


def _names_from(corpus: Corpus, start: int, *, loose: bool) -> Iterator[str]:
    """After a word such as 丫鬟, a name needs no surname."""
    ahead = corpus.text[start : start + 5]
    if loose and len(ahead) > 2 and corpus.lexicon.words("cast.given").issuperset(ahead[:2]):
        yield ahead[:2]
    surname = surname_of(ahead, corpus.lexicon)
    if surname or ahead[:1] in corpus.lexicon.words("cast.prefixes"):
        for size in range(2, len(ahead) + 1):
            if not is_han(ahead[size - 1]):
                break
            if size <= len(surname) + 2 or title_of(ahead[:size], corpus.lexicon):
                yield ahead[:size]


def _script_names(corpus: Corpus) -> Iterator[str]:
    if corpus.script:
        yield from (name for name in _SPEAKER.findall(corpus.text) if name not in corpus.lexicon.words('cast.labels'))
        for line in _CAST_LINE.finditer(corpus.text):
            yield from re.findall(rf"{_HAN}{{2,}}", re.sub("（[^）]{0,30}）", " ", line[1]))


def _could_be_name(name: str, corpus: Corpus) -> bool:
    lexicon = corpus.lexicon
    if len(name) == 2 and name[0] in lexicon.words("cast.surnames") and name[1] in "家府军营宅":
        return False
    if title_of(name, lexicon):
        return name[0] != "那" and (frequency(name) < 100 or part_of_speech(name).startswith("nr"))
    if name in lexicon.words("cast.offices"):
        return True
    if name in lexicon.words("cast.surnames") and not given_name(name, lexicon):
        return False
    post = name[-1] in "长员官者师生体" and is_word(name[-2:]) and name[2:] not in lexicon.words("cast.styles")
    if (len(name) > 3 and "和" in name[1:]) or ((post or (name[-1] == "长" and is_word(name))) and not surname_of(name, lexicon)):
        return False
    if len(name) == 2 and name[0] == name[1] and name[0] not in lexicon.words("cast.given"):
        return False
    barred = lexicon.words("cast.never").intersection(name)
    return barred <= lexicon.words("cast.seldom") and not _is_anybody(name, corpus)


def _is_anybody(name: str, corpus: Corpus) -> bool:
    lists = ("cast.nobody", "people.strangers", "people.roles", "people.dependants", "cast.titles", "cast.adverbs")
    kinds = r"(?:<people.epithets>|[男女大])?(?:<people.strangers>|<people.roles>)[甲乙丙丁们A-D\d]?"
    return any(name in corpus.lexicon.words(each) for each in lists) or bool(corpus.lexicon.pattern(kinds).fullmatch(name))


def _is_person(name: str, signs: _Signs, places: list[int], corpus: Corpus) -> bool:
    lexicon, count = corpus.lexicon, len(places)
    if signs.listed:
        return name in lexicon.words("cast.offices") or (count > 1 and not _is_anybody(name, corpus))
    if name in lexicon.words("cast.offices"):
        return signs.leads >= corpus.least_mentions - 1 and count >= 4
    if count < corpus.least_mentions:
        full = len(name) > 2 and signs.leads and _looks_like_name(name, places, corpus) and given_name(name, lexicon)
        return count > 0 and corpus.short and bool(full or (signs.introduced and given_name(name, lexicon)))
    tested = sample(places)
    clear = sum(stands_clear(corpus.text, at, at + len(name)) for at in tested) / len(tested)
    if clear < 0.5:
        return False
    weight = 2 * signs.leads + signs.hints + signs.called + 3 * signs.introduced
    if title_of(name, lexicon):
        return weight >= 1 and not (is_word(name) and 4 * (signs.leads + signs.called) < count)
    stem, given = familiar_stem(name, lexicon), given_name(name, lexicon)
    chosen = lexicon.words("cast.given")
    if given and (not is_word(name) or part_of_speech(name)[:2] == "nr") and not _ends_in_cue(name, corpus):
        plenty = signs.speaks >= 5 or (signs.leads >= 2 and 2 * signs.hints >= count)
        if plenty and frequency(name) < 5000 and not _is_phrase(name) and not lexicon.words("cast.never").intersection(name):
            return True
    if _ends_in_cue(name, corpus) and len(name) == 2 and not signs.introduced:
        return False
    if len(name) > 3 and name[2:] in lexicon.words("cast.styles"):
        return frequency(name[:2]) < 500
    if is_word(name):
        return _is_word_used_as_name(name, signs, count, bool(given or stem) or (chosen.issuperset(name) and signs.hints + signs.leads > signs.called))
    if stem:
        return (signs.leads + signs.called + signs.introduced >= 1 or name[0] == "阿") and 3 * weight >= count
    odd = bool(lexicon.words("cast.never").intersection(name))
    personal = signs.leads + signs.called + signs.introduced
    if given and not odd and chosen.issuperset(given):
        if len(name) > 2 and corpus.short and not _is_phrase(name):
            return True
        return weight >= 2 + (len(name) == 2 and not personal) and 5 * weight >= count and 12 * personal + 6 >= count
    if given and not odd and not _is_phrase(name):
        return weight >= 3 and 3 * weight >= count and 8 * personal >= count
    if chosen.issuperset(name) and len(name) == 2 and count > 2:
        return personal >= 1 and 2 * weight >= count
    if _is_phrase(name):
        return signs.leads + 2 * signs.introduced >= 4 and 4 * signs.leads >= count and bool(given or signs.introduced)
    if not corpus.short and not (signs.speaks or signs.introduced):
        return False
    return signs.leads + 2 * signs.introduced >= 2 + odd and count > 2 and 6 * personal >= count


def _ends_in_cue(name: str, corpus: Corpus) -> bool:
    """Old prose calls a man by one character, so that 操怒 and 布大 look like names."""
    return any(name[-1] in corpus.lexicon.words(f"cast.{each}") for each in ("adverbs", "speaks", "acts")) and not (given_name(name, corpus.lexicon) and name[-1] in corpus.lexicon.words("cast.given") and name[-1] != "大")


def _is_word_used_as_name(name: str, signs: _Signs, count: int, shaped: bool) -> bool:
    """石头 may be a boy, and the dictionary has 曹操; but it also calls 明白 a name."""
    tag = part_of_speech(name)
    if signs.introduced and signs.leads >= 2 and 5 * signs.leads >= count:
        return True
    if tag not in _NOUNS:
        return shaped and tag[:1] in "atz" and signs.leads >= 4 and signs.speaks >= 2 and 2 * signs.leads >= count
    if shaped and tag.startswith("nr") and (len(name) > 2 or frequency(name) < 300) and signs.leads:
        return 2 * (2 * signs.leads + signs.hints) >= count
    if shaped and frequency(name) < 50 and tag != "ns" and count > 3 and 5 * signs.hints >= count:
        return True
    if shaped and (frequency(name) < 500 or (tag.startswith("nr") and signs.speaks >= 2)):
        return signs.leads + signs.called + signs.introduced >= 2 and 8 * (signs.leads + signs.called) >= count
    return signs.leads + signs.speaks >= 2 + (count > 6) and signs.speaks >= 1 and 4 * signs.leads >= count and 12 * signs.speaks >= count


def _is_phrase(name: str, everyday: int = 300) -> bool:
    """Whether it holds an everyday word, as 高声喊 does."""
    pairs = (name[at : at + 2] for at in range(len(name) - 1))
    return len(name) > 2 and any(frequency(pair) > everyday and part_of_speech(pair)[:2] != "nr" for pair in pairs)


def _is_whole(name: str, signs: dict[str, _Signs], places: dict[str, list[int]], corpus: Corpus) -> bool:
    """Tells 林晚晴 from 林晚 with the first character of the next word."""
    lexicon, shorter, seen = corpus.lexicon, name[:-1], signs[name]
    if name[0] in lexicon.words("cast.wordlike_surnames") and len(places.get(name[1:], ())) > len(places[name]) and surname_of(name[1:], lexicon):
        return False
    if len(name) == 2 or seen.listed or seen.introduced or title_of(name, lexicon) or shorter in lexicon.words("cast.surnames"):
        return True
    if title_of(shorter, lexicon) and name[-1] not in lexicon.words("cast.given"):
        return False
    share = len(places[name]) / len(places[shorter])
    cue = any(name[-1] in lexicon.words(f"cast.{each}") for each in ("adverbs", "speaks", "acts"))
    if share > 0.7:
        if len(places[name]) < 3 and given_name(shorter, lexicon) and name[-1] not in lexicon.words("cast.given"):
            return bool(seen.leads) and not cue and part_of_speech(name[-1])[:1] not in ("v", "d", "p")
        return not cue or (share > 0.9 and name[-1] in lexicon.words("cast.given"))
    if shorter not in signs or not (signs[shorter].leads or signs[shorter].called):
        return not cue
    followers = {corpus.text[at + len(name)] for at in sample(places[name])}
    return len(name) <= 4 and not cue and name[-1] in lexicon.words("cast.given") and seen.leads >= 2 and len(followers) > 2


def _is_scrap(name: str, own: list[int], everywhere: list[int], corpus: Corpus) -> bool:
    """Whether it is nearly always part of something longer."""
    tested = sample(own)
    if len(tested) < 3:
        return len(everywhere) > 2 * len(own) and any(splits_word(corpus.text, at + len(name)) for at in own)
    for offset in (-1, len(name)):
        character, count = Counter(corpus.text[at + offset] for at in tested).most_common(1)[0]
        free = any(character in corpus.lexicon.words(f"cast.{each}") for each in ("never", "speaks", "acts", "takes"))
        if is_han(character) and not free and count > 0.8 * len(tested):
            return True
    return False
