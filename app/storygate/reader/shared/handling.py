"""Reads what is done with each item that a chapter mentions. Each language supplies its own grammar."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.sketch import Phrase, Sketch, first_match, happens, near, on_stage, sketch
from storygate.story.bible import EntityKind, Standing
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.handling import GIVEN_BACK, LACKS, ONE_OF_A_KIND, UNSETTLED, Act, Handling

Phrases: TypeAlias = tuple[Phrase[Act], ...]
"""▷ opens a clause that leaves the item unsaid.

Groups: `verb`; `to`, who gets it; `by`, who acts if not the subject; `on`, whose body it is on; `place`.
"""

_CLAUSES_FOLLOWED = 6
_CLAUSES_IN_REACH = 14
_CLAUSES_ON_STAGE = 60
_ENDS = (Act.DESTROY, Act.CONSUME, Act.LOSE, Act.MISLAY)
_NEEDS_THE_ITEM = (Act.GIVE, Act.SHOW, Act.CONSUME, Act.STORE)


class Reference(NamedTuple):
    clause: Clause
    mention: Mention
    """Its entity is the writer's own word for a thing that is not in the cast."""
    named: bool = True
    """False for a bare noun or a pronoun, which may change the state but never raises an alarm."""


@dataclass(frozen=True)
class Grammar:
    references: Callable[[Page], list[Reference]]
    having: Phrases
    changing: Phrases
    is_the_only_one: Callable[[Page, Reference], bool]
    indefinite: str
    """Matches a sketch that brings ◆ in as one of many."""
    another: str
    """Matches a sketch whose ◆ is not the item itself: a copy, its pieces, its case."""
    new_object: str
    """Matches a clause that brings in something else, which a dropped object would then mean."""
    is_unreal: Callable[[Page, str], bool]
    """Given the words before the verb."""
    substitute: Callable[[Page, Reference], tuple[int, str]]
    """Where the item's noun phrase starts, and words for another thing of the kind."""
    reach: int
    """How many characters make about a sentence."""


def read_items(page: Page, grammar: Grammar) -> Iterator[Claim]:
    references = sorted(grammar.references(page), key=lambda reference: reference.mention.start)
    taken = {reference.clause.index for reference in references}
    for reference in references:
        yield from _Passage(page, grammar, reference).claims(taken)
    for clause, _, _ in page.cues("items.around.returns"):
        if clause.index not in taken and clause.telling is Telling.NARRATED:
            people = [each.entity for each in clause.mentions if each.kind is EntityKind.CHARACTER]
            yield from (page.claim(clause, GIVEN_BACK, person, True, event=True) for person in people[-1:])


@dataclass
class _Passage:
    """One mention of an item, and the clauses after it that go on about the item."""

    page: Page
    grammar: Grammar
    reference: Reference
    holder: str | None = None
    """Who has it so far in this passage."""

    def claims(self, taken: set[int]) -> Iterator[Claim]:
        page, (clause, mention, _) = self.page, self.reference
        drawn = sketch(page, clause, [mention, *_others(clause)])
        if self.grammar.is_the_only_one(page, self.reference):
            yield page.claim(clause, ONE_OF_A_KIND, mention.entity, True)
        if clause.telling in FACTUAL and self._near("verbs.mend", clause, 0.3, 0.6) and not self._denied("mend"):
            yield self._claim(clause, Attribute.INTACT, True, Handling(Act.MEND))
        if page.lexicon.pattern(self.grammar.another).search(drawn.text):
            return
        found = list(self._read(clause, drawn, first=True))
        yield from found
        if not found and self._may_move(clause):
            yield page.claim(clause, UNSETTLED, mention.entity, True, event=True)
        for later in self._following(taken):
            rest = _with_item_unsaid(sketch(page, later, _others(later)))
            changes = list(self._read(later, rest, first=False))
            yield from changes
            if not changes and page.lexicon.pattern(self.grammar.new_object).search(rest.text):
                break

    def _following(self, taken: set[int]) -> Iterator[Clause]:
        """The rest of the sentence and the next of narration; what is said in between does not change the topic."""
        clause = self.reference.clause
        sentences = {clause.sentence}
        paragraph, count = clause.paragraph, 0
        for later in self.page.clauses[clause.index + 1 : clause.index + _CLAUSES_IN_REACH]:
            if later.index in taken or later.scene != clause.scene or count == _CLAUSES_FOLLOWED:
                return
            if later.quoted and not (clause.quoted and later.sentence == clause.sentence):
                paragraph = later.paragraph
                continue
            sentences.add(later.sentence)
            if len(sentences) > 2 + clause.quoted or later.paragraph > paragraph + 1:
                return
            count += 1
            yield later

    def _read(self, clause: Clause, drawn: Sketch, *, first: bool) -> Iterator[Claim]:
        if clause.telling not in FACTUAL:
            return
        had = self._match(self.grammar.having, clause, drawn) if first and clause.telling is Telling.NARRATED else None
        change = self._match(self.grammar.changing, clause, drawn)
        if (
            change
            and change[0] in (Act.REGAIN, Act.TAKE, Act.LACK)
            and (not had or had[1].start() >= change[1].start())
        ):
            had = None
        if change and not first and self._is_about_something_else(drawn, change[1]):
            return
        if change and had and had[0] is Act.SEE:
            had = None
        if had:
            yield from self._having(clause, drawn, *had)
        elif (
            first and change and change[0] in _NEEDS_THE_ITEM and clause.subject and clause.telling is Telling.NARRATED
        ):
            yield from self._having(clause, drawn, Act.DRAW, change[1])
        if change:
            yield from self._changing(clause, drawn, *change)

    def _is_about_something_else(self, drawn: Sketch, match: re.Match[str]) -> bool:
        return bool(self.page.lexicon.pattern(self.grammar.new_object).search(drawn.text[: match.start()]))

    def _match(self, phrases: Phrases, clause: Clause, drawn: Sketch) -> tuple[Act, re.Match[str]] | None:
        found = first_match(self.page.lexicon, phrases, drawn.text)
        if found is None or found[0] is Act.LACK:
            return found
        verb = max(found[1].start("verb"), found[1].start())
        real = happens(self.page, clause, drawn, verb) and not self.grammar.is_unreal(self.page, drawn.text[:verb])
        return found if real else None

    def _having(self, clause: Clause, drawn: Sketch, act: Act, match: re.Match[str]) -> Iterator[Claim]:
        user, name, sure = self._doer(clause, drawn, match)
        wearers = [each for each in drawn.named(match, "on") if each.kind is EntityKind.CHARACTER]
        if wearers and (wearers[-1].entity != user or not sure):
            user, name, sure = wearers[-1].entity, None, wearers[-1].sure
        self.holder = user
        if not self.reference.named or self._near("around.absent", clause, 0.3, 0.5):
            return
        owners = [each for each in clause.mentions if each.kind is EntityKind.CHARACTER and each.entity != user]
        borrowed = act is not Act.CARRY and any(0 <= self.reference.mention.start - each.end <= 3 for each in owners)
        item = self.page.bible.by_id.get(self.reference.mention.entity)
        vouched_for = item and item.unique and item.standing is Standing.CONFIRMED
        one_of_many = not vouched_for and self.page.lexicon.pattern(self.grammar.indefinite).search(drawn.text)
        firm = not borrowed and not one_of_many and not self._near("around.explained", clause, 2, 2)
        start, substitute = self.grammar.substitute(self.page, self.reference)
        handling = Handling(act, firm, None, name, self._stand_ins(clause), substitute)
        claim = self._claim(clause, Attribute.HOLDER if act is Act.CARRY and user else Attribute.USE, user, handling)
        focus = self.page.span(max(start, clause.start), self.reference.mention.end)
        yield claim._replace(event=False, sure=claim.sure and sure, focus=focus)

    def _stand_ins(self, clause: Clause) -> frozenset[str]:
        """Whoever is on stage in this part of the chapter, and has no other part in the sentence."""
        engaged = {each.entity for part in self.page.sentence(clause) if not part.quoted for each in part.mentions}
        around = self.page.clauses[max(0, clause.index - _CLAUSES_ON_STAGE) : clause.index + _CLAUSES_ON_STAGE]
        return frozenset(filter(None, map(on_stage, around))) - engaged

    def _changing(self, clause: Clause, drawn: Sketch, act: Act, match: re.Match[str]) -> Iterator[Claim]:
        doer, _, sure = self._doer(clause, drawn, match)
        place = drawn.entity(match, "place", EntityKind.LOCATION) or drawn.words(self.page, match, "place") or None
        if act is Act.LACK:
            if doer and clause.telling is Telling.NARRATED:
                yield self._claim(clause, LACKS, True, Handling(act, parted=doer))._replace(slot=doer)
        elif act in _ENDS and not (self.reference.named or self.reference.mention.sure):
            return
        elif act in _ENDS:
            if act is Act.MISLAY and self._near("ends.for_good", clause, 0, 0.5):
                act = Act.LOSE
            yield self._claim(clause, Attribute.INTACT, False, Handling(act, parted=self.holder or doer))
        elif act in (Act.GIVE, Act.SHOW):
            yield self._handover(clause, drawn, act, match, doer)
        elif act in (Act.STORE, Act.LEAVE, Act.SET_DOWN):
            yield self._claim(clause, Attribute.HOLDER, place, Handling(act, act is not Act.SET_DOWN, doer))
        else:
            if clause is not self.reference.clause and not clause.subject_mention and "by" not in match.re.groupindex:
                doer, sure = self.holder or doer, True
            act = Act.SHOW if self._only_a_look(clause, match) else act
            firm = sure and (doer is not None or self._by_a_stranger(drawn, match)) and act not in (Act.LIFT, Act.SHOW)
            parted, self.holder = self.holder if self.holder != doer else None, doer
            yield self._claim(clause, Attribute.HOLDER, doer, Handling(act, firm, parted))

    def _handover(self, clause: Clause, drawn: Sketch, act: Act, match: re.Match[str], giver: str | None) -> Claim:
        taker = drawn.entity(match, "to", EntityKind.CHARACTER)
        giver = self.holder or giver
        if clause.quoted and taker and taker == clause.addressee and clause.addressee_sure:
            giver = clause.speaker
        elif clause.quoted:
            return self._claim(clause, Attribute.HOLDER, taker, Handling(Act.GIVE, firm=False))
        if taker and taker == giver:
            if match.groupdict().get("body"):
                return self._claim(clause, Attribute.HOLDER, taker, Handling(Act.TAKE))
            giver = None
        firm = not self._near("around.declined", clause, 0, 2.5)
        firm = firm and not (act is Act.SHOW and self._only_a_look(clause, match))
        self.holder = taker
        return self._claim(clause, Attribute.HOLDER, taker, Handling(Act.GIVE, firm, giver))

    def _by_a_stranger(self, drawn: Sketch, match: re.Match[str]) -> bool:
        before = drawn.text[: match.start("verb")]
        return bool(match.groupdict().get("by")) or bool(self.page.lexicon.find("items.grammar.strangers", before))

    def _only_a_look(self, clause: Clause, match: re.Match[str]) -> bool:
        passing = (match["verb"] or "").startswith(self.page.lexicon.ordered("items.verbs.show"))
        return passing and self._near("around.look", clause, 0, 1) and not self._near("around.kept", clause, 1, 2)

    def _doer(
        self, clause: Clause, drawn: Sketch, match: re.Match[str]
    ) -> tuple[str | None, tuple[int, int] | None, bool]:
        """Who acts, where the clause names them, and whether that is sure."""
        if match.groupdict().get("by") is not None:
            return drawn.entity(match, "by", EntityKind.CHARACTER), None, True
        if orders := self.page.lexicon.find("items.grammar.causative", drawn.text[: match.start("verb")]):
            agent = drawn.mentions.get(orders[-1][1])
            return agent.entity if agent and agent.kind is EntityKind.CHARACTER else None, None, True
        earlier = self.page.clauses[clause.index - 1]
        if not clause.subject and drawn.text.startswith("◆") and clause.index and earlier.sentence == clause.sentence:
            return earlier.subject, None, False
        named = clause.subject_mention
        return clause.subject, (named.start, named.end) if named else None, clause.subject_sure

    def _claim(self, clause: Clause, attribute: str, value: str | bool | None, handling: Handling) -> Claim:
        mention = self.reference.mention
        if not mention.sure and not self.reference.named:
            handling = handling._replace(firm=False)
        words = self.page.bible.name(value) if isinstance(value, str) else ""
        return self.page.claim(
            clause, attribute, mention.entity, value, event=True, sure=mention.sure, words=words, detail=handling
        )

    def _may_move(self, clause: Clause) -> bool:
        told = clause.telling in (Telling.NARRATED, Telling.BACKSTORY, Telling.REMEMBERED) and not clause.quoted
        return self._near("around.moves" if told else "around.moved", clause, 0, 0)

    def _denied(self, verbs: str) -> bool:
        clause = self.reference.clause
        text = self.page.text[max(0, clause.start - self.grammar.reach // 3) : clause.end + self.grammar.reach]
        start, end = self.page.lexicon.find(f"items.verbs.{verbs}", text)[0]
        return self.grammar.is_unreal(self.page, text[max(0, start - self.grammar.reach // 6) : end])

    def _near(self, name: str, clause: Clause, before: float, after: float) -> bool:
        """`before` and `after` are in sentences."""
        reach = self.grammar.reach
        return near(self.page, f"items.{name}", clause.start - int(before * reach), clause.end + int(after * reach))


def _others(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.mentions if mention.kind is not EntityKind.ITEM]


def _with_item_unsaid(drawn: Sketch) -> Sketch:
    mentions = {at + 1: mention for at, mention in drawn.mentions.items()}
    return Sketch(f"▷{drawn.text}", [drawn.offsets[0], *drawn.offsets], mentions)


def cast_references(page: Page) -> list[Reference]:
    """The mentions of the cast's items that the analysis found."""
    if not page.bible.of_kind(EntityKind.ITEM):
        return []
    return [
        Reference(clause, mention, mention.form != "pronoun")
        for clause in page.clauses
        for mention in clause.mentions
        if mention.kind is EntityKind.ITEM
    ]
