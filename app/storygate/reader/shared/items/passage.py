"""Follows each mention of an item through the clauses that go on about it."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.items.account import Account
from storygate.reader.shared.items.endings import signs_of_an_end, single_use
from storygate.reader.shared.items.grammar import Deed, Grammar, Reference
from storygate.reader.shared.sketch import Phrase, Sketch, as_told, first_match, sketch
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.handling import GIVEN_BACK, ONE_OF_A_KIND, UNSETTLED, Act

_CLAUSES_FOLLOWED = 6
_CLAUSES_IN_REACH = 14
_OBTAINS = (Act.TAKE, Act.LACK)
_NEEDS_THE_ITEM = (Act.GIVE, Act.SHOW, Act.CONSUME, Act.STORE)


def read_items(page: Page, grammar: Grammar) -> Iterator[Claim]:
    references = sorted(grammar.references(page), key=lambda reference: reference.mention.start)
    taken = {reference.clause.index for reference in references}
    for reference in references:
        yield from _Passage(page, grammar, reference).claims(taken)
    for clause, _, _ in page.cues("items.around.returns"):
        if clause.index not in taken and clause.telling in FACTUAL and not clause.quoted:
            people = [each.entity for each in clause.mentions if each.kind is EntityKind.CHARACTER]
            giver = clause.subject if clause.subject and people[-1:] != [clause.subject] else ""
            yield from (page.claim(clause, GIVEN_BACK, person, True, slot=giver, event=True) for person in people[-1:])


class _Passage:
    def __init__(self, page: Page, grammar: Grammar, reference: Reference) -> None:
        self._page = page
        self._grammar = grammar
        self._reference = reference
        self._account = Account(page, grammar, reference)
        self._opening = sketch(page, reference.clause, [reference.mention, *_others(reference.clause)])

    def claims(self, taken: set[int]) -> Iterator[Claim]:
        """`taken` holds the clauses that mention some item, and so begin a passage of their own."""
        stated = list(self._stated(taken))
        yield from stated
        mention = self._reference.mention
        if not mention.sure or mention.entity not in self._page.bible.by_id:
            return
        yield from single_use(self._page, self._reference)
        is_another = self._page.lexicon.pattern(self._grammar.another).search(self._opening.text)
        settled = any(claim.attribute in (Attribute.INTACT, Attribute.HOLDER) for claim in stated)
        if not settled and not is_another:
            had = first_match(self._page.lexicon, self._grammar.having, self._opening.text)
            wielded = had is not None and had[0] in (Act.USE, Act.CARRY)
            yield from signs_of_an_end(self._page, self._reference, list(self._following(taken)), wielded=wielded)

    def _stated(self, taken: set[int]) -> Iterator[Claim]:
        page, (clause, mention, _) = self._page, self._reference
        if self._grammar.is_the_only_one(page, self._reference):
            yield page.claim(clause, ONE_OF_A_KIND, mention.entity, True)
        mended = list(self._account.mending())
        yield from mended
        is_another = page.lexicon.pattern(self._grammar.another).search(self._opening.text)
        if not is_another:
            yield from (claim for claim in self._read_opening() if claim.event or not mended)
        for said in self._gifts(taken):
            yield from self._account.gift(said)
        if is_another:
            return
        new_object = page.lexicon.pattern(self._grammar.new_object)
        for later in self._following(taken):
            rest = _with_item_unsaid(sketch(page, later, _others(later)))
            change = self._deed(self._grammar.changing, later, rest) or self._loosely(later, rest)
            if new_object.search(rest.text[: change.match.start()] if change else rest.text):
                break
            if change:
                yield from self._account.change(change)

    def _read_opening(self) -> Iterator[Claim]:
        clause, mention, _ = self._reference
        change = self._deed(self._grammar.changing, clause, self._opening)
        had = self._deed(self._grammar.having, clause, self._opening)
        if change and had:
            # One who takes it has not had it, unless the clause says so first.
            regained = change.act is Act.REGAIN and had.act is not Act.CARRY
            obtained = regained or (change.act in _OBTAINS and had.match.start() >= change.match.start())
            had = None if obtained or had.act is Act.SEE else had
        if change and not had and change.act in _NEEDS_THE_ITEM and clause.subject:
            had = change._replace(act=Act.DRAW)
        if had and clause.telling is had.clause.telling is Telling.NARRATED:
            yield from self._account.use(had)
        if change:
            yield from self._account.change(change)
        elif (not had or had.act is Act.SEE or clause.quoted) and self._may_move():
            yield self._page.claim(clause, UNSETTLED, mention.entity, True, event=True)

    def _gifts(self, taken: set[int]) -> list[Clause]:
        """The first thing said near the item, before another comes up, that gives something away."""
        page, clause = self._page, self._reference.clause
        for later in page.clauses[clause.index : clause.index + _CLAUSES_IN_REACH]:
            if later is not clause and (later.index in taken or later.paragraph > clause.paragraph + 1):
                break
            for start, _ in page.lexicon.find("items.around.gifts", later.text) if later.quoted else ():
                said = later.telling in (Telling.SPOKEN, Telling.PLANNED) and not page.negated(
                    later, later.start + start
                )
                if said and not page.lexicon.pattern(self._grammar.new_object).search(later.text.replace("把它", "")):
                    return [later]
        return []

    def _following(self, taken: set[int]) -> Iterator[Clause]:
        """The rest of the sentence and the next of narration; what is said in between does not change the topic."""
        clause = self._reference.clause
        sentences = {clause.sentence}
        paragraph, count = clause.paragraph, 0
        for later in self._page.clauses[clause.index + 1 : clause.index + _CLAUSES_IN_REACH]:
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

    def _loosely(self, later: Clause, rest: Sketch) -> Deed | None:
        """What is told more loosely of the item's parts, or of an item that is the topic of the sentence."""
        if later.quoted or not self._grammar.goes_on(self._page, self._reference, self._opening.text, rest.text[1:]):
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
        real = told.telling in FACTUAL and not self._grammar.is_unreal(self._page, drawn.text[: deed.verb])
        return deed._replace(clause=told) if real else None

    def _may_move(self) -> bool:
        clause = self._reference.clause
        if clause.telling in (Telling.SUPPOSED, Telling.DREAMED):
            return False
        told = clause.telling in FACTUAL and not clause.quoted
        return bool(self._page.lexicon.find("items.around.moves" if told else "items.around.moved", clause.text))


def _others(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.mentions if mention.kind is not EntityKind.ITEM]


def _with_item_unsaid(drawn: Sketch) -> Sketch:
    mentions = {at + 1: mention for at, mention in drawn.mentions.items()}
    return Sketch(f"▷{drawn.text}", [drawn.offsets[0], *drawn.offsets], mentions)
