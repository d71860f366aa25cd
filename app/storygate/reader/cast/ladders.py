"""The ladders of rank that a book spells out or uses."""

import re

from storygate.reader.cast.corpus import Corpus
from storygate.reader.shared.ladders import ladders_in
from storygate.story.bible import Ladder
from storygate.story.book import Book

_LIST = re.compile(r"(?<=[\u3400-\u9fff：，“【])(?:[、→][\u3400-\u9fff]{1,4}(?=[、→])){2,}[、→]")
_COUNT = re.compile("[三四五六七八九十][个大]?[等级阶境品重]")
_LEAD = 30
_LAST_STEP = re.compile(r"[\u3400-\u9fff]{1,4}?(?=[三四五六七八九十][个大]?[等级阶境品重层档]|等?[^\u3400-\u9fff])")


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
