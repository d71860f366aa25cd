"""Cuts normalised text into paragraphs, sentences and clauses, and marks what is quoted or in a panel."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause
from storygate.story.claims import Telling
from storygate.story.message import Language

_LONGEST = {"zh": 120, "en": 400}
_TITLES = (
    "mr",
    "mrs",
    "ms",
    "dr",
    "st",
    "prof",
    "capt",
    "lt",
    "sgt",
    "col",
    "gen",
    "rev",
    "no",
    "vs",
    "lv",
    "jr",
    "sr",
)
_ABBREVIATED = "|".join(rf"(?<=\b{title}\.)" + r"(?= ?\d)" * (title == "no") for title in _TITLES)
# A few words in quotes, in the middle of a clause, are a term and not speech.
_ZH_TERM = (
    r"(?<=[^\s，。！？；：…—”】])(?<![说道问曰喊叫答])“[^“”\n，。！？；…—]{1,12}”"
    r"|“[^“”\n，。！？；…—]{1,8}”(?=[的地二两三四这是一])"
)
_ZH_INNER = r"：(?! *[“\n【]|$)|—(?<!——)(?!—)"
_EN_TERM = r"(?<=\w )“[^“”\n,.!?;—…]{1,40}”"
_EN_INNER = rf"[,:](?<=\d.)(?=\d)|\.(?:(?=\w)(?<!\.\.)|{_ABBREVIATED}|(?<=[ .][a-hj-z]\.)(?= \w|,))|(?<!-)-(?!-)"
_PIECE = {
    "zh": re.compile(rf"(?:[^\n，。！？；：…—“”【】]{{1,120}}+|{_ZH_INNER}|{_ZH_TERM}){{1,12}}+|[\n“”【】。！？]"),
    "en": re.compile(rf"(?:[^\n,.!?;:…—“”【】()-]{{1,400}}+|{_EN_INNER}|{_EN_TERM}){{1,24}}+|[\n“”【】.!?]"),
}
_STOPS = frozenset("。！？.!?")


def split(text: str, language: Language) -> list[Clause]:
    clauses: list[Clause] = []
    sentence = paragraph = depth = 0
    panel = False
    longest = _LONGEST[language]
    for piece in _PIECE[language].finditer(text):
        words = piece[0]
        if words in _STOPS:
            sentence += 1
        elif words == "\n":
            sentence, paragraph, depth, panel = sentence + 1, paragraph + 1, 0, False
        elif words in "“”":
            depth = depth + 1 if words == "“" else max(0, depth - 1)
        elif words in "【】":
            panel = words == "【"
        else:
            start, end = piece.span()
            plain = end - start <= longest and words[0] > " " and words[-1].isalnum() and words[0] not in "’'）"
            for first, last in ((start, end),) if plain else _trimmed(text, start, end, longest):
                clause = Clause(len(clauses), first, last, words if plain else text[first:last], sentence, paragraph)
                if depth:
                    clause.quoted, clause.telling = True, Telling.SPOKEN
                clause.panel = panel
                clauses.append(clause)
    return clauses


def _trimmed(text: str, start: int, end: int, longest: int) -> Iterator[tuple[int, int]]:
    while start < end:
        stop = min(end, start + longest)
        if stop < end and (space := text.rfind(" ", start + 1, stop)) > 0:
            stop = space
        part = text[start:stop]
        if any(map(str.isalnum, words := part.lstrip(" ’'）").rstrip())):
            first = start + part.index(words)
            yield first, first + len(words)
        start = stop
