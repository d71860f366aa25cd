"""Counts the places in which a string stands as a person would: before 说, after 递给, at the head of a speech."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from storygate.reader.cast.corpus import Corpus
from storygate.reader.lexicon import Lexicon
from storygate.reader.zh.edges import is_han, is_word, part_of_speech, splits_word
from storygate.reader.zh.name_parts import familiar_stem, given_name, is_foreign, surname_of, title_of
from storygate.reader.zh.words import frequency

_HAN = "[\u3400-\u9fff]"
_LONGEST = 6
_RUN_BEFORE = re.compile(rf"[\u3400-\u9fff·]{{1,{_LONGEST + 4}}}$")
_CLAUSE_OPENING = re.compile(rf"(?<!{_HAN})(?={_HAN}{{3}})")
_CALLED = re.compile(rf"“({_HAN}{{2,4}})[，！？…—]|，({_HAN}{{2,4}})[。！？]”")
_SPEAKER = re.compile(rf"^ *({_HAN}{{2,6}}) *(?:（[^）\n]{{0,60}}）|[VvOo]\.?[OoSs]\.?| ){{0,4}}：", re.M)
_CAST_LINE = re.compile(r"^ *(?:出场|登场|主要)?(?:人物|角色)[： ](.+)", re.M)
_INTRODUCED = rf"<cast.introduces>[“]?({_HAN}{{2,5}}?)(?:[，。！；”、…—]|的)"
_SURNAME_AND_NAME = re.compile(rf"姓({_HAN}{{1,2}})，?(?:单|双)?[名讳](?:一个|唤|叫)?({_HAN}{{1,2}}?)字?[，。；]")
_PET_NAME = re.compile(rf"阿{_HAN}")


@dataclass(slots=True)
class Signs:
    speaks: int = 0
    acts: int = 0
    """Both count only where the string opens its clause."""
    hints: int = 0
    """Weaker signs: it acts in the middle of a clause, or somebody acts on it."""
    called: int = 0
    introduced: int = 0
    listed: int = 0
    """A script gives it lines, or the prose spells it out: 姓崔，名琅."""

    @property
    def leads(self) -> int:
        return self.speaks + self.acts

    @property
    def personal(self) -> int:
        return self.leads + self.called + self.introduced

    @property
    def weight(self) -> int:
        return 2 * self.leads + self.hints + self.called + 3 * self.introduced


def gather_signs(corpus: Corpus) -> dict[str, Signs]:
    text, lexicon = corpus.text, corpus.lexicon
    signs: defaultdict[str, Signs] = defaultdict(Signs)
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
    _note_namings(corpus, signs)
    if corpus.short:
        _read_closely(corpus, signs)
    return signs


def _note_namings(corpus: Corpus, signs: defaultdict[str, Signs]) -> None:
    text, lexicon = corpus.text, corpus.lexicon
    for found in _CALLED.finditer(text):
        signs[found[1] or found[2]].called += 1
    for found in lexicon.pattern(_INTRODUCED).finditer(text):
        bare = found[0][0] == "叫" and not given_name(found[1], lexicon) and not familiar_stem(found[1], lexicon)
        signs[found[1]].introduced += not bare or text[found.start() - 1] in "我他她的个，"
    for found in _SURNAME_AND_NAME.finditer(text):
        signs[found[1] + found[2]].listed += 1
    for found in re.finditer(f"[{''.join(lexicon.ordered('cast.foreign'))}]{{2,8}}", text):
        signs[found[0]].hints += not is_han(text[found.start() - 1])
        signs[found[0]].called += text.startswith(lexicon.ordered("cast.foreign_titles"), found.end())
    for name in _script_names(corpus):
        signs[name].listed += 1


def _read_closely(corpus: Corpus, signs: defaultdict[str, Signs]) -> None:
    """A short text gives few chances, so whatever has the shape of a name is noted, and any verb will do."""
    text, lexicon = corpus.text, corpus.lexicon
    for start, end in lexicon.find("cast.surnames", text):
        if lexicon.words("cast.given").issuperset(text[end : end + 2]):
            signs.setdefault(text[start : end + 2], Signs())
    counted = lexicon.pattern("<cast.adverbs>{0,2}(?:<cast.speaks>|<cast.acts>)")
    for opening in _CLAUSE_OPENING.finditer(text):
        for end in range(opening.start() + 2, opening.start() + 5):
            name = text[opening.start() : end]
            # Whoever stands right after a speech and does something has most likely spoken it.
            speaker = text[opening.start() - 1] == "”" and _is_rare_noun(name)
            nicknamed = name in signs and signs[name].speaks > 0 and _is_rare_noun(name)
            if (
                (speaker or nicknamed or name in lexicon.words("cast.offices") or _is_shaped_like_name(name, lexicon))
                and not counted.match(text, end)
                and _is_verb_at(text, end)
            ):
                signs[name].speaks += speaker and signs[name].acts > 0
                signs[name].acts += 1


def _is_rare_noun(name: str) -> bool:
    return part_of_speech(name)[:1] == "n" and frequency(name) < 1500


def _is_verb_at(text: str, start: int) -> bool:
    word = text[start : start + 2] if is_word(text[start : start + 2]) else text[start : start + 1]
    return part_of_speech(word) in ("v", "d", "p") and not splits_word(text, start)


def _is_shaped_like_name(name: str, lexicon: Lexicon) -> bool:
    chosen = lexicon.words("cast.given")
    native = (
        len(name) < 4
        and chosen.issuperset(name[1:2] if name[2:] in ("婶", "嫂", "伯", "叔", "姨") else name[1:])
        and (name[0] in chosen or name[0] in "二三狗" or surname_of(name, lexicon))
    )
    pet = len(name) == 2 and (name[1] in lexicon.words("cast.pet_endings") or (name[1] == "儿" and name[0] in chosen))
    return (
        bool(
            native
            or (pet and name[0] not in lexicon.words("cast.never") and name[0] not in "初第周十星")
            or is_foreign(name, lexicon)
        )
        and frequency(name) < 100
    )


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
        yield from (name for name in _SPEAKER.findall(corpus.text) if name not in corpus.lexicon.words("cast.labels"))
        for line in _CAST_LINE.finditer(corpus.text):
            yield from re.findall(rf"{_HAN}{{2,}}", re.sub("（[^）]{0,30}）", " ", line[1]))
