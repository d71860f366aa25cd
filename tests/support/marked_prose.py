"""Chinese prose marked with who is who. tests/accuracy/who_is_who.py describes the format."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from storygate.reader.analysis import Analyser
from storygate.reader.cast import complete
from storygate.story.book import Book, Chapter
from support.stories import bible_of

MARKED = Path(__file__).parents[1] / "accuracy" / "marked"
_MARK = re.compile(r"\{([^{}>]+)(?:>([^{}]+))?\}")


class MarkedChapter(NamedTuple):
    analyser: Analyser
    text: str
    speeches: dict
    """(speaker, listener) by the offset of the speech's first character. "" is somebody outside the cast."""
    referents: dict
    """Who a word stands for, by the offset of its last character."""

    def referent(self, start):
        """Of the pronoun or noun that starts there."""
        reach = 1 if self.text[start] in "他她" else 4
        ends = (end for end in range(start, start + reach) if self.text[end : end + 1] not in "他她" or reach == 1)
        return next((self.referents[end] for end in ends if end in self.referents), "" if reach > 1 else None)


def read_marked(path, *, genders=False):
    """Without `genders`, they are left to be found, as they are in a writer's bible."""
    cast, *chapters = re.split(r"\n#.*\n", path.read_text("utf-8"))
    bible = bible_of(characters=",".join(cast.split()))
    if not genders:
        bible = replace(bible, entities=tuple(each.model_copy(update={"gender": None}) for each in bible.entities))
    plain = [_MARK.sub("", marked) for marked in chapters]
    analyser = Analyser(complete(bible, Book(tuple(Chapter.new("", text) for text in plain))), {})
    for marked, text in zip(chapters, plain, strict=True):
        chapter, removed = MarkedChapter(analyser, text, {}, {}), 0
        for mark in _MARK.finditer(marked):
            at, removed = mark.start() - removed, removed + len(mark[0])
            first, second = (name if name in bible.by_id else "" for name in mark.groups())
            if mark[2]:
                chapter.speeches[at + 1] = first, second
            else:
                chapter.referents[at - 1] = first
        yield chapter


def tally(chapters):
    """Counts (what, "marked"), and (what, whether sure, whether right) for each answer that names somebody."""
    counts = Counter()

    def count(what, truth, answer, sure):
        counts[what, "marked"] += bool(truth)
        if answer:
            counts[what, sure, answer == truth] += 1

    for chapter in chapters:
        page = chapter.analyser.analyse("", chapter.text)
        for at, (speaker, listener) in chapter.speeches.items():
            if clause := page.clause_at(at):
                count("speaker", speaker, clause.speaker, clause.speaker_sure)
                count("listener", listener, clause.addressee, clause.addressee_sure)
        found = {
            mention.end - 1: mention
            for clause in page.clauses
            for mention in clause.mentions
            if mention.form == "description" or page.text[mention.start : mention.end] in ("他", "她")
        }
        for at in {*chapter.referents, *found}:
            clause, mention = page.clause_at(at), found.get(at)
            spoken = clause is not None and clause.quoted
            what = "description" if page.text[at] not in "他她" else "spoken pronoun" if spoken else "pronoun"
            count(what, chapter.referents.get(at), mention and mention.entity, mention and mention.sure)
    return counts
