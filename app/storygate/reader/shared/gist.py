"""What a passage is about, reduced to what can be compared."""

import re
from collections.abc import Iterable, Sequence

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.story.bible import EntityKind
from storygate.story.gist import Gist
from storygate.story.times import GONE

_HAN_RUN = re.compile(r"[\u3400-\u9fff]+")
_ORDINAL = re.compile(r"第([一二三四五六七八九十\d]{1,3})(?![天日年个一二三四五六七八九十\d])")
_WORD = re.compile(r"[a-z]{2,}")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
LONGEST_CLAUSE = 400


def gist_of(
    page: Page,
    clauses: Sequence[Clause],
    without: Iterable[tuple[int, int]] = (),
    within: tuple[int, int] | None = None,
) -> Gist:
    """`without` are stretches of the chapter to leave out, such as the date itself. `within` narrows the wording."""
    lexicon, start = page.lexicon, clauses[0].start
    text = page.text[start : min(clauses[-1].end, start + LONGEST_CLAUSE)]
    mentions = [mention for clause in clauses for mention in clause.mentions]
    names = {mention.entity for mention in mentions}
    blanks = [*without, *((mention.start, mention.end) for mention in mentions if mention.form != "description")]
    text = blanked(text, ((first - start, last - start) for first, last in blanks))
    plain = blanked(text, lexicon.find("gist.not_topics", text))
    kin = lexicon.find("gist.kin", plain)
    names.update("@" + lexicon.meanings("gist.kin")[text[first:last]] for first, last in kin)
    names.update("%" + found for found in _ORDINAL.findall(text))
    first, last = within or (start, start + len(text))
    atoms, words = content(lexicon, blanked(text, kin)[max(0, first - start) : last - start])
    topic = _topic(lexicon, plain)
    if not topic and kin and _departs(lexicon, plain, kin[0]):
        topic = "death"
    elif (
        not topic
        and {mention.kind for mention in mentions} == {EntityKind.CHARACTER}
        and not atoms - {"走"}
        and _departs(lexicon, plain, (0, 0))
    ):
        topic = GONE
    return Gist(atoms, words, frozenset(names), topic, atoms - lexicon.words("gist.common"))


def _departs(lexicon: Lexicon, text: str, kin: tuple[int, int]) -> bool:
    """ "Mother has been gone five years", and not "Mother went to town"."""
    return any(
        not content(lexicon, text[max(end, kin[1]) :].partition("，")[0])[0]
        for _, end in lexicon.find("gist.departs", text)
    )


def content(lexicon: Lexicon, text: str) -> tuple[frozenset[str], frozenset[str]]:
    """The atoms and the words of a `Gist`."""
    if lexicon.language == "en":
        empty = lexicon.words("gist.empty_words")
        stems = frozenset(_ENDING.sub("", word) for word in _WORD.findall(text) if word not in empty)
        return stems, stems
    blanks = lexicon.once(
        "gist.blanks", lambda: dict.fromkeys(map(ord, lexicon.characters("gist.empty_characters")), " ")
    )
    runs = _HAN_RUN.findall(blanked(text, lexicon.find("gist.empty_words", text)).translate(blanks))
    soft = lexicon.words("gist.soft_characters")
    pairs = (run[at : at + 2] for run in runs for at in range(len(run) - 1))
    return frozenset("".join(runs)) - soft, frozenset(pair for pair in pairs if not soft.issuperset(pair))


def _topic(lexicon: Lexicon, text: str) -> str:
    """A disaster is marked with "!"."""
    for mark, name in (("", "gist.milestones"), ("!", "gist.disasters")):
        if found := [lexicon.meanings(name)[text[first:last]] for first, last in lexicon.find(name, text)]:
            # One "works" at anything.
            return mark + min(found, key=lambda topic: topic == "job")
    return ""


def blanked(text: str, stretches: Iterable[tuple[int, int]]) -> str:
    for first, last in stretches:
        if 0 <= first < last <= len(text):
            text = text[:first] + " " * (last - first) + text[last:]
    return text
