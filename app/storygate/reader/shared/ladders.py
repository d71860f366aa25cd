"""The ladders that a page is read against: the bible's, and the common ones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, MatchKind

from storygate.reader.lexicon import Lexicon
from storygate.reader.normal import normalised
from storygate.reader.page import Clause, Page, characters
from storygate.reader.zh.words import simplified
from storygate.story.bible import Bible
from storygate.story.claims import FACTUAL, Claim
from storygate.story.ranks import UNSETTLED_RANK

CUE_REACH = 24


class Step(NamedTuple):
    ladder: str
    index_: int
    name: str
    steady: bool
    has_a_deputy: bool = False


def _automaton(page: Page) -> tuple[list[Step], AhoCorasick]:
    def build() -> tuple[list[Step], AhoCorasick]:
        steps = steps_by_word(page.bible, page.lexicon)
        return list(steps.values()), AhoCorasick(list(steps), matchkind=MatchKind.LeftmostLongest)

    return page.lexicon.once("ranks.steps", build)


def steps_on(page: Page) -> Iterator[tuple[Clause, int, int, Step]]:
    steps, automaton = _automaton(page)
    for which, start, end in automaton.find_matches_as_indexes(page.text):
        if is_whole_word(page.text, start, end) and (clause := page.clause_at(start)):
            yield clause, start, end, steps[which]


def is_whole_word(text: str, start: int, end: int) -> bool:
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
    near = page.text[max(clause.start, start - CUE_REACH) : min(clause.end, end + CUE_REACH)]
    return bool(page.lexicon.find("ranks.powers", near)) or any(_automaton(page)[1].find_matches_as_indexes(near))


def _people(clause: Clause) -> Iterable[str]:
    named = (mention.entity for mention in characters(clause))
    return dict.fromkeys(filter(None, (*named, clause.subject)))


def _common(lexicon: Lexicon) -> dict[str, list[list[str]]]:
    return {
        name: [list(filter(None, step.split("/"))) for step in lexicon.ordered(f"ranks.ladders.{name}")]
        for name in lexicon.data("ranks.ladders")
    }


def steps_by_word(bible: Bible, lexicon: Lexicon) -> dict[str, Step]:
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
