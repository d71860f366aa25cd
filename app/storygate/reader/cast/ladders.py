"""The ladders of rank that a book spells out or uses."""

import re
from collections import defaultdict

from ahocorasick_rs import AhoCorasick, MatchKind

from storygate.reader.cast.corpus import Corpus
from storygate.reader.cast.zh.own_ladders import own_ladders
from storygate.reader.lexicon import Lexicon
from storygate.reader.normal import normalised
from storygate.reader.shared.ladders import CUE_REACH, is_whole_word, steps_by_word
from storygate.story.bible import Bible, Ladder
from storygate.story.book import Book

_LIST = re.compile(r"(?<=[\u3400-\u9fff：，“【])(?:[、→][\u3400-\u9fff]{1,4}(?=[、→])){2,}[、→]")
_COUNT = re.compile("[三四五六七八九十][个大]?[等级阶境品重]")
_LEAD = 30
_LAST_STEP = re.compile(r"[\u3400-\u9fff]{1,4}?(?=[三四五六七八九十][个大]?[等级阶境品重层档]|等?[^\u3400-\u9fff])")
_STEPS_TO_BE_IN_USE = 3
_HOLDS = r"(?:(<ranks.rises>)|<ranks.is>|<ranks.fields>[：:])(?: ?<ranks.fillers>){0,2} ?$"


def find_ladders(book: Book, corpus: Corpus) -> tuple[Ladder, ...]:
    listed = _spelt_out(corpus)
    taken = {step for ladder in listed for step in ladder.steps}
    return (*listed, *(ladder for ladder in ladders_in(book) if taken.isdisjoint(ladder.steps)))


def _spelt_out(corpus: Corpus) -> tuple[Ladder, ...]:
    """境界分为甲、乙、丙."""
    if corpus.language != "zh":
        return ()
    text, lexicon = corpus.text, corpus.lexicon
    ladders: dict[str, Ladder] = {}
    for found in _LIST.finditer(text):
        lead = re.split("[。\n]", text[max(0, found.start() - _LEAD) : found.start()])[-1]
        first = re.split("[，：“【是为]", lexicon.pattern("<naming.ladder_opens>").sub("，", lead))[-1]
        last = _LAST_STEP.match(text, found.end())
        around = lead.removesuffix(first) + (text[last.end() : last.end() + 4] if last else "")
        names = lexicon.pattern("<naming.ladder_words>").findall(around)
        opened = lexicon.pattern("<naming.ladder_opens>|：").search(lead) or "→" in found[0]
        if not (
            last and names and opened and (max(map(len, names)) > 1 or _COUNT.search(around)) and 1 <= len(first) <= 4
        ):
            continue
        steps = [first, *re.findall("[^、→]+", found[0]), last[0]]
        if lexicon.pattern("<naming.ladder_falls>").search(lead):
            steps.reverse()
        name = max(names, key=len) if len(max(names, key=len)) > 1 else "等级"
        if len(set(steps)) == len(steps) and min(map(len, steps)) > 1:
            ladders.setdefault(name, Ladder(name=corpus.as_written(name), steps=tuple(map(corpus.as_written, steps))))
    return tuple(ladders.values())


def ladders_in(book: Book) -> list[Ladder]:
    """The common ladders on which somebody is said to rise, and of which the book uses several steps.

    Then those of the book's own that its panels and its realms give away.
    """
    lexicon = Lexicon(book.language)
    original = "\n".join(chapter.text for chapter in book.chapters)
    text = "\n".join(normalised(chapter.text, book.language) for chapter in book.chapters)
    steps = steps_by_word(Bible(), lexicon)
    automaton = AhoCorasick(list(steps), matchkind=MatchKind.LeftmostLongest)
    held: defaultdict[str, dict[int, str]] = defaultdict(dict)
    climbed = set()
    for _, start, end in automaton.find_matches_as_indexes(text):
        step, before = steps[text[start:end]], text[max(0, start - CUE_REACH) : start]
        cue = is_whole_word(text, start, end) and lexicon.pattern(_HOLDS).search(before)
        if cue:
            held[step.ladder].setdefault(step.index_, step.name)
            climbed.update([step.ladder] if cue[1] else [])
    common = [
        Ladder(name=name, steps=tuple(word for _, word in sorted(used.items())))
        for name, used in held.items()
        if name in climbed and len(used) >= _STEPS_TO_BE_IN_USE
    ]
    own = own_ladders(text, lexicon, steps) if book.language == "zh" else ()
    found = [*common, *(ladder for ladder in own if all(ladder.name != other.name for other in common))]
    return [_as_written(ladder, text, original) for ladder in found] if book.language == "zh" else found


def _as_written(ladder: Ladder, text: str, original: str) -> Ladder:
    places = ((text.find(step), step) for step in ladder.steps)
    return Ladder(
        name=ladder.name, steps=tuple(original[at : at + len(step)] if at >= 0 else step for at, step in places)
    )
