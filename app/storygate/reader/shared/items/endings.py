"""Ends of a cast item that no phrase states, weighed from the signs around its name. They are only ever guesses."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.items.grammar import Grammar, Reference
from storygate.story.claims import Claim, Telling
from storygate.story.handling import MAY_BE_GONE, SET_OFF, WORKS_ONCE, Act, Handling

_CLAUSES_DESCRIBING = 7
_CLAUSES_BEFORE = 2
_TOLD = (Telling.NARRATED, Telling.SPOKEN, Telling.BACKSTORY)

# The best sign scores its weight plus how surely its clause is about the item. Each other kind of sign adds one.
_ABOUT_IT, _PERHAPS, _ABOUT_ANOTHER = 2, 1, 0
_LIKELY, _ALL_BUT_SURE = 4, 5


class _Kind(NamedTuple):
    words: str
    weight: int
    act: Act


_FINAL = _Kind("items.ends.final", 2, Act.DESTROY)
_KINDS = (
    _Kind("items.ends.spent", 2, Act.CONSUME),
    _Kind("items.ends.lost", 2, Act.LOSE),
    _Kind("items.ends.signs", 2, Act.DESTROY),
    _Kind("items.ends.fall", 1, Act.LOSE),
    _Kind("items.ends.harm", 1, Act.DESTROY),
    _FINAL,
)


class _Sign(NamedTuple):
    kind: _Kind
    clause: Clause
    points: int


def single_use(page: Page, reference: Reference) -> Iterator[Claim]:
    clause, mention, _ = reference
    after = page.clauses[clause.index : clause.index + _CLAUSES_DESCRIBING]
    end = max(each.end for each in after if each.paragraph == clause.paragraph)
    if page.has_word("items.grammar.once", clause.start, end):
        yield page.claim(clause, WORKS_ONCE, mention.entity, True)
    elif clause.subject and not clause.quoted:
        for start, _ in page.lexicon.find("items.verbs.trigger", clause.text)[:1]:
            verb = clause.start + start
            if not page.after(clause, verb) and page.telling_at(clause, verb) is Telling.NARRATED:
                yield page.claim(clause, SET_OFF, mention.entity, True, event=True, sure=False)


class Signs:
    def __init__(self, page: Page, grammar: Grammar, reference: Reference, *, is_topic: bool) -> None:
        """An item that is not the topic is being used or looked at, so what breaks may be something else."""
        self._page, self._grammar, self._reference, self._is_topic = page, grammar, reference, is_topic
        name = page.bible.name(reference.mention.entity).lower()
        self._ways_to_spend = [
            _Kind(f"items.spent.{way}.by", 2, Act.CONSUME)
            for way in page.lexicon.data("items.spent")
            if name.endswith(page.lexicon.ordered(f"items.spent.{way}.things"))
            and not name.endswith(page.lexicon.ordered("items.ends.lasting"))
        ]

    def claims(self, following: list[Clause]) -> Iterator[Claim]:
        page, (clause, mention, _) = self._page, self._reference
        if clause.telling not in _TOLD or page.has_word(
            "items.ends.spared", clause.start, [clause, *following][-1].end
        ):
            return
        signs = [sign for each, about in self._clauses(following) for sign in self._signs(each, about)]
        kinds = {sign.kind for sign in signs}
        if all(kind.weight == 1 for kind in kinds) or kinds == {_FINAL}:
            return
        best = max(signs, key=lambda sign: sign.points)
        points = best.points + len(kinds) - 1 - (best.clause.telling is Telling.SPOKEN) - (not mention.sure)
        if points >= _LIKELY:
            how = max((sign for sign in signs if sign.kind is not _FINAL), key=lambda sign: sign.points)
            handling = Handling(how.kind.act, firm=points >= _ALL_BUT_SURE)
            yield page.claim(best.clause, MAY_BE_GONE, mention.entity, False, event=True, sure=False, detail=handling)

    def _clauses(self, following: list[Clause]) -> Iterator[tuple[Clause, int]]:
        """Each clause of the passage, with how surely it is about the item."""
        page, grammar, clause = self._page, self._grammar, self._reference.clause
        earlier = [each for each in page.sentence(clause) if each.index < clause.index]
        yield from ((each, _ABOUT_ANOTHER) for each in earlier[-_CLAUSES_BEFORE:])
        about, rival = _ABOUT_IT if self._is_topic else _PERHAPS, False
        yield clause, about
        for later in following:
            if grammar.recalls(page, self._reference, later.text):
                about = _PERHAPS if rival else _ABOUT_IT
            elif grammar.opens_with_noun(page, later.text) and not later.subject_mention:
                if any(page.lexicon.find(f"items.ends.{name}", later.text) for name in ("signs", "lost")):
                    return
                yield later, _ABOUT_ANOTHER
                about, rival = _PERHAPS if self._is_topic else _ABOUT_ANOTHER, True
                continue
            elif later.sentence != page.clauses[later.index - 1].sentence:
                about = min(about, _PERHAPS)
            yield later, about

    def _signs(self, clause: Clause, about: int) -> Iterator[_Sign]:
        page, mention = self._page, self._reference.mention
        text = clause.text
        idle = page.lexicon.find("items.ends.idle", text)
        idle += [(each.start - clause.start, each.end - clause.start) for each in (mention, *clause.mentions)]
        for kind in (*self._ways_to_spend, *_KINDS):
            for start, end in page.lexicon.find(kind.words, text):
                if any(first <= start and end <= last for first, last in idle):
                    continue
                # That a thing is gone for good is mostly said by a denial.
                told = clause.telling if kind is _FINAL else page.telling_at(clause, clause.start + start)
                if told in _TOLD:
                    idle.append((start, end))
                    yield _Sign(kind, clause, kind.weight + self._nearness(kind, clause, start, end, about))

    def _nearness(self, kind: _Kind, clause: Clause, start: int, end: int, about: int) -> int:
        page, grammar, (own, mention, _) = self._page, self._grammar, self._reference
        lead = page.text[mention.end if clause is own else clause.start : clause.start + start]
        if page.lexicon.pattern(grammar.other_victim).search(lead):
            return _ABOUT_ANOTHER
        if kind in self._ways_to_spend:
            # What is eaten or fired has no other use, whoever the subject is.
            spends = clause.sentence == own.sentence and clause.index >= own.index
            return _ABOUT_IT if spends and not page.lexicon.pattern(grammar.new_object).search(lead) else about
        if clause is own and clause.start + end <= mention.start:
            return _ABOUT_IT if mention.start - clause.start - end <= grammar.reach // 5 else _PERHAPS
        rest = clause.text[end:].removeprefix("了").lstrip()
        takes_object = kind.act is Act.DESTROY and kind is not _FINAL and grammar.opens_with_noun(page, rest)
        return min(about, _PERHAPS) if takes_object else about
