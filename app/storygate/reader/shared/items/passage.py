"""Follows each mention of an item through the clauses that go on about it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.items.account import Account
from storygate.reader.shared.items.endings import Signs, single_use
from storygate.reader.shared.items.grammar import Deed, Grammar, Reference
from storygate.reader.shared.items.partings import signs_of_a_parting
from storygate.reader.shared.sketch import Phrase, Sketch, as_told, first_match, sketch
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.handling import GIVEN_BACK, IN_HAND, ONE_OF_A_KIND, UNSETTLED, Act

_CLAUSES_FOLLOWED = 6
_CLAUSES_IN_REACH = 14
_OBTAINS = (Act.TAKE, Act.LACK)
_NEEDS_THE_ITEM = (Act.GIVE, Act.SHOW, Act.CONSUME, Act.STORE)
_AGAINST_PRESENCE = (Act.LACK, Act.MISLAY, Act.DESTROY, Act.LOSE, Act.CONSUME)


def read_items(page: Page, grammar: Grammar) -> Iterator[Claim]:
    references = sorted(grammar.references(page), key=lambda reference: reference.mention.start)
    taken = {reference.clause.index for reference in references}
    for reference in references:
        yield from _Passage(page, grammar, reference).claims(taken)
    yield from _unnamed_returns(page, grammar, taken)


def _unnamed_returns(page: Page, grammar: Grammar, taken: set[int]) -> Iterator[Claim]:
    for clause, _, end in page.cues("items.around.returns"):
        of_something_else = page.lexicon.pattern(grammar.new_object).search(clause.text, end - clause.start)
        if clause.index not in taken and clause.telling in FACTUAL and not clause.quoted and not of_something_else:
            people = [each.entity for each in characters(clause)]
            giver = clause.subject if clause.subject and people[-1:] != [clause.subject] else ""
            yield from (page.claim(clause, GIVEN_BACK, person, True, slot=giver, event=True) for person in people[-1:])


class _Passage:
    def __init__(self, page: Page, grammar: Grammar, reference: Reference) -> None:
        self._page = page
        self._grammar = grammar
        self._reference = reference
        self._account = Account(page, grammar, reference)
        drawn = sketch(page, reference.clause, [reference.mention, *_others(reference.clause)])
        self._opening = drawn._replace(text=grammar.tidy(page, drawn.text))
        self._is_topic = self._matches(grammar.topic)
        self._new_object = page.lexicon.pattern(grammar.new_object)

    def claims(self, taken: set[int]) -> Iterator[Claim]:
        """`taken` holds the clauses that mention some item, and so begin a passage of their own."""
        page, (clause, mention, _) = self._page, self._reference
        if self._grammar.is_the_only_one(page, self._reference):
            yield page.claim(clause, ONE_OF_A_KIND, mention.entity, True)
        in_cast = mention.entity in page.bible.by_id
        if in_cast and mention.sure:
            yield from single_use(page, self._reference)
        mended = list(self._account.mending())
        yield from mended
        said = list(self._said_about(taken))
        gifts = [claim for each in islice(filter(self._is_a_gift, said), 1) for claim in self._account.gift(each)]
        if self._matches(self._grammar.another):
            yield from gifts
            return
        following = list(self._following(taken))
        changes = list(self._read_opening())
        changes += [*gifts, *self._read_on(following)]
        if in_cast and (mention.sure or self._reference.named) and not mended:
            changes = [*self._guesses(changes, following, said), *changes]
        yield from (claim for claim in changes if claim.event or not mended)

    def _guesses(self, stated: list[Claim], following: list[Clause], said: list[Clause]) -> Iterator[Claim]:
        """What the signs suggest where the phrases have read nothing firm."""
        page, reference = self._page, self._reference
        if any(claim.attribute == Attribute.INTACT for claim in stated) or self._account.is_one_of_many(self._opening):
            return
        if ends := list(Signs(page, self._grammar, reference, is_topic=self._is_topic).claims(following)):
            yield from ends
        elif not any(map(_is_firm_move, stated)):
            about_it = takewhile(lambda later: not self._new_object.search(later.text), following)
            yield from signs_of_a_parting(page, reference, [reference.clause, *about_it, *said[:_CLAUSES_FOLLOWED]])

    def _read_opening(self) -> Iterator[Claim]:
        clause, mention, _ = self._reference
        change = self._deed(self._grammar.changing, clause, self._opening)
        had = self._deed(self._grammar.having, clause, self._opening)
        if had and had.act is Act.THERE and self._matches(self._grammar.elsewhere):
            had = None
        if change:
            had = self._shown_by(change, had)
        if had and had.clause.telling is Telling.NARRATED:
            yield from self._account.use(had)
        if change:
            yield from self._account.change(change)
        elif (not had or had.act not in IN_HAND or clause.quoted) and self._may_move():
            yield self._page.claim(clause, UNSETTLED, mention.entity, True, event=True)

    def _shown_by(self, change: Deed, had: Deed | None) -> Deed | None:
        """What a clause that changes the item shows of it beforehand."""
        if had and had.act in IN_HAND:
            # One who takes it has not had it, unless the clause says so first.
            regained = change.act is Act.REGAIN and had.act is not Act.CARRY
            if not regained and not (change.act in _OBTAINS and had.match.start() >= change.match.start()):
                return had
        if change.act in _NEEDS_THE_ITEM and change.clause.subject:
            return change._replace(act=Act.DRAW)
        if change.act in _AGAINST_PRESENCE:
            return None
        return change if change.act in (Act.TAKE, Act.LIFT, Act.REGAIN) else change._replace(act=Act.THERE)

    def _read_on(self, following: list[Clause]) -> Iterator[Claim]:
        """What the next clauses do with the item without naming it."""
        page, grammar = self._page, self._grammar
        goes_on, rival = self._is_topic, False
        for later in following:
            if grammar.recalls(page, self._reference, later.text):
                goes_on, rival = True, False
            elif not later.subject_mention and grammar.opens_with_noun(page, later.text):
                if later.sentence != self._reference.clause.sentence:
                    break
                goes_on, rival = False, True
            rest = _with_item_unsaid(sketch(page, later, _others(later)))
            change = self._deed(grammar.changing, later, rest._replace(text=grammar.tidy(page, rest.text)))
            change = change or (self._loosely(later, rest) if goes_on else None)
            if self._new_object.search(rest.text[: change.match.start() if change else None]):
                break
            # In 铜镜射出金光，那厉鬼惨叫一声，化作青烟, it is the ghost that ends.
            if change and not (rival and change.act in (Act.DESTROY, Act.LOSE)):
                yield from self._account.change(change)

    def _matches(self, template: str) -> bool:
        return self._page.lexicon.pattern(template).search(self._opening.text) is not None

    def _said_about(self, taken: set[int]) -> Iterator[Clause]:
        """What is said near the item before another comes up, except of other things."""
        page, clause = self._page, self._reference.clause
        for later in page.clauses[clause.index : clause.index + _CLAUSES_IN_REACH]:
            if later is not clause and (later.index in taken or later.paragraph > clause.paragraph + 1):
                break
            if later.quoted and (later is clause or not self._new_object.search(later.text)):
                yield later

    def _is_a_gift(self, said: Clause) -> bool:
        gifts = self._page.lexicon.find("items.around.gifts", said.text)
        meant = any(not self._page.negated(said, said.start + start) for start, _ in gifts)
        return meant and said.telling in (Telling.SPOKEN, Telling.PLANNED)

    def _following(self, taken: set[int]) -> Iterator[Clause]:
        """The rest of the sentence and the next of narration; what is said in between does not change the topic."""
        clause = self._reference.clause
        sentences = {clause.sentence}
        most = 2 + clause.quoted if self._reference.mention.sure or self._reference.named else 1
        paragraph, count = clause.paragraph, 0
        for later in self._page.clauses[clause.index + 1 : clause.index + _CLAUSES_IN_REACH]:
            if later.index in taken or later.scene != clause.scene or count == _CLAUSES_FOLLOWED:
                return
            if later.quoted and not (clause.quoted and later.sentence == clause.sentence):
                paragraph = later.paragraph
                continue
            sentences.add(later.sentence)
            if len(sentences) > most or later.paragraph > paragraph + 1:
                return
            count += 1
            yield later

    def _loosely(self, later: Clause, rest: Sketch) -> Deed | None:
        """What is told more loosely of the item's parts, or of an item that is the topic of the sentence."""
        if later.quoted or later.telling is not self._reference.clause.telling:
            return None
        change = self._deed(self._grammar.changing, later, rest._replace(text=f"◆{rest.text[1:]}"))
        if change is None:
            return None
        same_sentence = later.sentence == self._reference.clause.sentence
        straight_on = change.verb <= self._grammar.reach // 5
        ends = change.act in (Act.DESTROY, Act.LOSE)
        is_sure = (same_sentence or straight_on) if ends else (same_sentence and straight_on)
        return change if is_sure else None

    def _deed(self, phrases: tuple[Phrase[Act], ...], clause: Clause, drawn: Sketch) -> Deed | None:
        """What really is or was done."""
        found = first_match(self._page.lexicon, phrases, drawn.text)
        if found is None:
            return None
        deed = Deed(clause, drawn, *found)
        if deed.act in (Act.LACK, Act.MISLAY) and clause.telling is Telling.NARRATED:
            return deed
        told = as_told(self._page, clause, drawn, deed.verb)
        if told.telling is Telling.BACKSTORY and not clause.quoted and self._dates_only_the_item(deed):
            told = replace(told, telling=Telling.NARRATED)
        real = told.telling in FACTUAL and not self._grammar.is_unreal(self._page, drawn.text[: deed.verb])
        return deed._replace(clause=told) if real else None

    def _dates_only_the_item(self, deed: Deed) -> bool:
        """取出女儿原先那张庚帖 happens now."""
        dates = self._page.lexicon.find("telling.cues.past", deed.drawn.text)
        return bool(dates) and all(deed.verb < start < deed.drawn.text.find("◆") for start, _ in dates)

    def _may_move(self) -> bool:
        clause = self._reference.clause
        if clause.telling in (Telling.SUPPOSED, Telling.DREAMED):
            return False
        told = clause.telling in FACTUAL and not clause.quoted
        return bool(self._page.lexicon.find("items.around.moves" if told else "items.around.moved", clause.text))


def _is_firm_move(claim: Claim) -> bool:
    moves = claim.attribute == Attribute.HOLDER and claim.event
    return moves and claim.detail.firm and (claim.telling is Telling.NARRATED or claim.detail.act is Act.GIVE)


def _others(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.mentions if mention.kind is not EntityKind.ITEM]


def _with_item_unsaid(drawn: Sketch) -> Sketch:
    mentions = {at + 1: mention for at, mention in drawn.mentions.items()}
    return Sketch(f"▷{drawn.text}", [drawn.offsets[0], *drawn.offsets], mentions)
