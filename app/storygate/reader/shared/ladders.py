"""The ladders that a page is read against: the bible's, and the common ones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, MatchKind

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.story.bible import Bible, EntityKind, Ladder
from storygate.story.book import Book
from storygate.story.claims import FACTUAL, Claim
from storygate.story.ranks import UNSETTLED_RANK

_STEPS_TO_BE_IN_USE = 3


class Step(NamedTuple):
    ladder: str
    index_: int
    name: str
    steady: bool


def steps_on(page: Page) -> Iterator[tuple[Clause, int, int, Step]]:
    def build() -> tuple[list[Step], AhoCorasick]:
        steps = _steps(page.bible, page.lexicon)
        return list(steps.values()), AhoCorasick(list(steps), matchkind=MatchKind.LeftmostLongest)

    steps, automaton = page.lexicon.once(("ranks.steps", page.bible.ladders), build)
    for which, start, end in automaton.find_matches_as_indexes(page.text):
        inside_a_word = (
            page.lexicon.language == "en"
            and (page.text[start - 1 : start] + page.text[end : end + 1]).strip(" \n.,;:!?\"'“”’[]()—") != ""
        )
        if not inside_a_word and (clause := page.clause_at(start)):
            yield clause, start, end, steps[which]


def ladders_in(book: Book) -> list[Ladder]:
    """The common ladders of which the book uses several steps."""
    text = "\n".join(chapter.text for chapter in book.chapters)
    text = text.lower() if book.language == "en" else text
    found = []
    for name, steps in _common(Lexicon(book.language)).items():
        used = [
            word for step in steps if (word := next((word for word in step if len(word) > 1 and word in text), None))
        ]
        if len(used) >= _STEPS_TO_BE_IN_USE:
            found.append(Ladder(name=name, steps=tuple(used)))
    return found


def unsettled(page: Page) -> Iterator[Claim]:
    """Passages after which someone's rank may have changed unseen."""
    for name, direction in (("ranks.raised", 1), ("ranks.lowered", -1), ("ranks.hidden", -1)):
        for clause, _, _ in page.cues(name):
            if direction > 0 or clause.telling in FACTUAL:
                for person in _people(clause):
                    yield page.claim(clause, UNSETTLED_RANK, person, direction)
    for clause, _, _ in page.cues("ranks.long_after"):
        if not clause.quoted:
            yield page.claim(clause, UNSETTLED_RANK, "", 1)


def _people(clause: Clause) -> Iterable[str]:
    named = (mention.entity for mention in clause.mentions if mention.kind is EntityKind.CHARACTER)
    return dict.fromkeys(filter(None, (*named, clause.subject)))


def _common(lexicon: Lexicon) -> dict[str, list[list[str]]]:
    return {
        name: [step.split("/") for step in lexicon.ordered(f"ranks.ladders.{name}")]
        for name in lexicon.data("ranks.ladders")
    }


def _steps(bible: Bible, lexicon: Lexicon) -> dict[str, Step]:
    own: dict[str, Step] = {}
    for ladder in bible.ladders:
        for index, name in enumerate(ladder.steps):
            word = name.lower() if lexicon.language == "en" else name
            bare = word[:-1] if len(word) > 2 and word[-1] in "期境" else word
            own |= dict.fromkeys(filter(None, (word, bare)), Step(ladder.name, index, name, steady=True))
    steps: dict[str, Step] = {}
    for name, rungs in _common(lexicon).items():
        replaced = any(word in own for rung in rungs for word in rung)
        for index, rung in enumerate(rungs):
            twin = next((own[word] for word in rung if word in own), None)
            if twin and lexicon.language == "zh":
                steps |= dict.fromkeys(rung, twin)
            elif not replaced:
                steps |= {word: Step(name, index, word, name not in lexicon.words("ranks.unsteady")) for word in rung}
    return steps | own
