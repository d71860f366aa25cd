"""The ladders that a page is read against: the bible's, and the common ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, MatchKind

from storygate.reader.cast.zh.own_ladders import own_ladders
from storygate.reader.lexicon import Lexicon
from storygate.reader.normal import normalised
from storygate.reader.page import Clause, Page, characters
from storygate.reader.zh.words import simplified
from storygate.story.bible import Bible, Ladder
from storygate.story.book import Book
from storygate.story.claims import FACTUAL, Claim
from storygate.story.ranks import UNSETTLED_RANK

_STEPS_TO_BE_IN_USE = 3
_CUE_REACH = 24
_HOLDS = r"(?:(<ranks.rises>)|<ranks.is>|<ranks.fields>[：:])(?: ?<ranks.fillers>){0,2} ?$"


class Step(NamedTuple):
    ladder: str
    index_: int
    name: str
    steady: bool
    has_a_deputy: bool = False


def _automaton(page: Page) -> tuple[list[Step], AhoCorasick]:
    def build() -> tuple[list[Step], AhoCorasick]:
        steps = _steps(page.bible, page.lexicon)
        return list(steps.values()), AhoCorasick(list(steps), matchkind=MatchKind.LeftmostLongest)

    return page.lexicon.once("ranks.steps", build)


def steps_on(page: Page) -> Iterator[tuple[Clause, int, int, Step]]:
    steps, automaton = _automaton(page)
    for which, start, end in automaton.find_matches_as_indexes(page.text):
        if _is_whole(page.text, start, end) and (clause := page.clause_at(start)):
            yield clause, start, end, steps[which]


def ladders_in(book: Book) -> list[Ladder]:
    """The common ladders on which somebody is said to rise, and of which the book uses several steps.

    Then those of the book's own that its panels and its realms give away.
    """
    lexicon = Lexicon(book.language)
    original = "\n".join(chapter.text for chapter in book.chapters)
    text = "\n".join(normalised(chapter.text, book.language) for chapter in book.chapters)
    steps = _steps(Bible(), lexicon)
    automaton = AhoCorasick(list(steps), matchkind=MatchKind.LeftmostLongest)
    held: defaultdict[str, dict[int, str]] = defaultdict(dict)
    climbed = set()
    for _, start, end in automaton.find_matches_as_indexes(text):
        step, before = steps[text[start:end]], text[max(0, start - _CUE_REACH) : start]
        cue = _is_whole(text, start, end) and lexicon.pattern(_HOLDS).search(before)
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


def _is_whole(text: str, start: int, end: int) -> bool:
    beside = text[start - 1 : start] + text[end : end + 1]
    return not text[start].isascii() or not any(letter.isascii() and letter.isalnum() for letter in beside)


def unsettled(page: Page) -> Iterator[Claim]:
    """Passages after which someone's rank may have changed unseen."""
    for name, direction in (("ranks.raised", 1), ("ranks.moved", 0), ("ranks.lowered", -1), ("ranks.hidden", -1)):
        for clause, start, end in page.cues(name):
            if (direction > 0 or clause.telling in FACTUAL) and _is_about_rank(page, clause, start, end):
                for person in _people(clause):
                    yield page.claim(clause, UNSETTLED_RANK, person, direction)
    for clause, start, _ in page.cues("ranks.long_after"):
        # In 他在炼气期卡了多年 no time passes.
        if not clause.quoted and not (clause.subject_mention and clause.subject_mention.start < start):
            yield page.claim(clause, UNSETTLED_RANK, "", 1)


def _is_about_rank(page: Page, clause: Clause, start: int, end: int) -> bool:
    """Much else is hidden, sealed or ruined."""
    if page.text[start:end] not in page.lexicon.words("ranks.vague"):
        return True
    near = page.text[max(clause.start, start - _CUE_REACH) : min(clause.end, end + _CUE_REACH)]
    return bool(page.lexicon.find("ranks.powers", near)) or any(_automaton(page)[1].find_matches_as_indexes(near))


def _people(clause: Clause) -> Iterable[str]:
    named = (mention.entity for mention in characters(clause))
    return dict.fromkeys(filter(None, (*named, clause.subject)))


def _common(lexicon: Lexicon) -> dict[str, list[list[str]]]:
    return {
        name: [list(filter(None, step.split("/"))) for step in lexicon.ordered(f"ranks.ladders.{name}")]
        for name in lexicon.data("ranks.ladders")
    }


def _steps(bible: Bible, lexicon: Lexicon) -> dict[str, Step]:
    own: dict[str, Step] = {}
    common = _common(lexicon)
    for ladder in bible.ladders:
        spelt = [simplified(name) for name in ladder.steps] if lexicon.language == "zh" else list(ladder.steps)
        known = [word for rung in common.get(simplified(ladder.name), ()) for word in rung]
        if [word for word in known if word in spelt] == spelt:
            # It is the common ladder, which has more steps and spellings.
            continue
        for index, name in enumerate(ladder.steps):
            word = normalised(name, lexicon.language)
            bare = word[:-1] if len(word) > 2 and word[-1] in "期境" else word
            own |= dict.fromkeys(filter(None, (word, bare)), Step(ladder.name, index, name, steady=True))
    steps: dict[str, Step] = {}
    for name, rungs in common.items():
        replaced = any(word in own for rung in rungs for word in rung)
        for index, rung in enumerate(rungs):
            twin = next((own[word] for word in rung if word in own), None)
            if twin and lexicon.language == "zh":
                steps |= dict.fromkeys(rung, twin)
            elif not replaced:
                steps |= {word: Step(name, index, word, name not in lexicon.words("ranks.unsteady")) for word in rung}
    for title in lexicon.ordered("ranks.headships"):
        if title not in steps and not any(title in word for word in own):
            steps |= {f"副{title}": Step(title, 0, f"副{title}", True), title: Step(title, 1, title, True)}
    steps |= own
    return {word: step._replace(has_a_deputy=f"副{word}" in steps) for word, step in steps.items()}
