"""Turns what one passage does with an item into claims: who does it, to whom, and how firmly."""

from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.items.grammar import Deed, Grammar, Reference
from storygate.reader.shared.sketch import Sketch
from storygate.reader.shared.stage import actor
from storygate.story.bible import EntityKind, Standing
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.handling import IN_HAND, LACKS, Act, Handling

_CLAUSES_ON_STAGE = 60
_ENDS = (Act.DESTROY, Act.CONSUME, Act.LOSE, Act.MISLAY)
_OWNER_GAP = 3


class _Doer(NamedTuple):
    person: str | None
    sure: bool = True
    name: tuple[int, int] | None = None


class Account:
    def __init__(self, page: Page, grammar: Grammar, reference: Reference) -> None:
        self._page = page
        self._grammar = grammar
        self._reference = reference
        self._holder: str | None = None
        """Who has it so far in this passage."""
        self._giver: str | None = None
        """Who has handed it over in this passage."""
        self._settled = False

    def mending(self) -> Iterator[Claim]:
        """Any word of mending near the item counts, since a missed one would make every later use an alarm."""
        page, clause, reach = self._page, self._reference.clause, self._grammar.reach
        text = page.text[max(0, clause.start - reach // 3) : clause.end + reach // 2]
        for start, end in page.lexicon.find("items.verbs.mend", text)[:1] if clause.telling in FACTUAL else ():
            if not self._grammar.is_unreal(page, text[max(0, start - reach // 6) : end]):
                yield self._claim(clause, Attribute.INTACT, True, Handling(Act.MEND))

    def use(self, deed: Deed) -> Iterator[Claim]:
        page, clause, mention = self._page, deed.clause, self._reference.mention
        user = self._doer(deed)
        wearers = [each for each in deed.drawn.named(deed.match, "on") if each.kind is EntityKind.CHARACTER]
        if wearers and (wearers[-1].entity != user.person or not user.sure):
            user = _Doer(wearers[-1].entity, wearers[-1].sure)
        turns_up = deed.act is Act.DRAW or (deed.act in (Act.SEE, Act.THERE) and deed.drawn.text.startswith("◆"))
        act = Act.CARRY if turns_up and self._follows_a_pocket(clause) else deed.act
        if act in IN_HAND or act is Act.SEE:
            self._holder = user.person
        if not self._reference.named or self._is_absent(deed._replace(act=act)):
            return
        start, substitute = self._grammar.substitute(page, self._reference)
        handling = Handling(
            act,
            firm=not self.is_one_of_many(deed.drawn) and not self._near("copied", clause, 1, 1.5),
            name=user.name,
            owner=deed.drawn.entity(deed.match, "to", EntityKind.CHARACTER) or self._owner(),
            source=deed.drawn.words(page, deed.match, "place"),
            beside=self._stand_ins(clause) if act in IN_HAND else frozenset(),
            substitute=substitute,
            own=page.has_word("items.around.own", clause.start, clause.end if act is Act.CARRY else mention.start),
            explained=self._near("explained", clause, 0.7, 1),
            might_be=frozenset() if user.person else self._fitting_pronoun(clause),
        )
        attribute = Attribute.HOLDER if act is Act.CARRY and user.person else Attribute.USE
        claim = self._claim(clause, attribute, user.person, handling)
        focus = page.span(max(start, clause.start), mention.end)
        yield claim._replace(event=False, sure=claim.sure and (user.sure or act not in IN_HAND), focus=focus)

    def change(self, deed: Deed) -> Iterator[Claim]:
        """What happens after a firm change may say more about it, but a vague reading does not undo it."""
        for claim in self._change(deed):
            handling = claim.detail
            if handling.firm or not self._settled or (handling.act is Act.SET_DOWN and not self._giver):
                self._settled |= handling.firm
                yield claim

    def _change(self, deed: Deed) -> Iterator[Claim]:
        clause, drawn, act, match = deed
        doer = self._doer(deed)
        if act is Act.LACK:
            if doer.person and clause.telling is Telling.NARRATED:
                yield self._claim(clause, LACKS, True, Handling(act))._replace(slot=doer.person)
        elif act in _ENDS:
            if (self._reference.named or self._reference.mention.sure) and not self.is_one_of_many(deed.drawn):
                for_good = act is Act.MISLAY and self._near("for_good", clause, 0, 0.5)
                believed = clause.telling is not Telling.SPOKEN or not self._near("lies", clause, 2, 2)
                handling = Handling(Act.LOSE if for_good else act, believed, self._holder or doer.person)
                yield self._claim(clause, Attribute.INTACT, False, handling)
        elif act in (Act.GIVE, Act.SHOW):
            # 抵给了老周，换了二十两 is one handover.
            if not self._giver or deed.drawn.named(match, "to"):
                yield self._handover(deed, self._holder or doer.person)
        elif act in (Act.STORE, Act.STOW, Act.LEAVE, Act.SET_DOWN):
            if act is Act.STOW and self._near("not_taken", clause, 0, 0.5):
                act = Act.LEAVE
            place = drawn.entity(match, "place", EntityKind.LOCATION) or drawn.words(self._page, match, "place")
            keeper = self._holder if self._giver and (self._holder or doer.person == self._giver) else doer.person
            yield self._claim(clause, Attribute.HOLDER, place or None, Handling(act, act is not Act.SET_DOWN, keeper))
        else:
            yield self._taking(deed, doer)

    def gift(self, said: Clause) -> Iterator[Claim]:
        """Words that make a gift of the item just shown: 拿着，归你了."""
        giver = (said.speaker if said.speaker_sure else None) or self._holder or self._owner() or said.speaker
        if giver and not self._page.has_word("items.around.declined", said.end, said.end + 2 * self._grammar.reach):
            taker = said.addressee if said.addressee_sure and said.addressee != giver else None
            claim = self._claim(said, Attribute.HOLDER, taker, Handling(Act.GIVE, parted=giver))
            yield claim._replace(telling=Telling.SPOKEN, speaker=giver)

    def _taking(self, deed: Deed, taker: _Doer) -> Claim:
        if (
            deed.clause.index != self._reference.clause.index
            and not taker.name
            and "by" not in deed.match.re.groupindex
        ):
            stranger = self._is_by_a_stranger(deed) and not deed.clause.subject_sure
            likeliest = self._holder if self._giver and self._holder else taker.person or self._holder
            taker = _Doer(None if stranger else likeliest)
        act = Act.SHOW if self._is_only_a_look(deed) or self._is_declined(deed) else deed.act
        known = taker.person is not None or self._is_by_a_stranger(deed)
        firm = taker.sure and known and act not in (Act.LIFT, Act.SHOW)
        parted, self._holder = self._holder if self._holder != taker.person else None, taker.person
        return self._claim(deed.clause, Attribute.HOLDER, taker.person, Handling(act, firm, parted))

    def _handover(self, deed: Deed, giver: str | None) -> Claim:
        clause = deed.clause
        taker = deed.drawn.entity(deed.match, "to", EntityKind.CHARACTER)
        firm = not self._is_declined(deed) and not self._is_only_a_look(deed)
        if clause.quoted:
            giver = clause.speaker
            to_you = deed.drawn.words(self._page, deed.match, "to").lower() in self._page.lexicon.words(
                "prose.pronouns.you"
            )
            taker = taker if clause.addressee_sure else None
            firm = firm and to_you and giver is not None and clause.speaker_sure
        if taker and taker == self._giver and deed.match.groupdict().get("body"):
            # It does not go straight back: "her boot" is the new holder's.
            taker = giver
        if firm:
            self._giver, self._holder = giver, taker
        if taker and taker == giver:
            words = deed.drawn.words(self._page, deed.match, "to").lower()
            if deed.match.groupdict().get("body") and words not in self._page.lexicon.words("items.grammar.not_own"):
                return self._claim(clause, Attribute.HOLDER, taker, Handling(Act.TAKE, firm))
            # Nobody gives to themselves, so the pronoun of the two was misread.
            giver, taker = (None, taker) if deed.drawn.named(deed.match, "to")[-1].form == "name" else (giver, None)
        return self._claim(clause, Attribute.HOLDER, taker, Handling(Act.GIVE if firm else Act.SHOW, firm, giver))

    def _doer(self, deed: Deed) -> _Doer:
        page, (clause, drawn, _, match) = self._page, deed
        if match.groupdict().get("by") is not None:
            return _Doer(drawn.entity(match, "by", EntityKind.CHARACTER))
        if orders := page.lexicon.find("items.grammar.causative", drawn.text[: deed.verb]):
            agent = drawn.mentions.get(orders[-1][1])
            return _Doer(agent.entity if agent and agent.kind is EntityKind.CHARACTER else None)
        if clause.subject:
            named = clause.subject_mention
            return _Doer(clause.subject, clause.subject_sure, (named.start, named.end) if named else None)
        if (drawn.text.startswith("◆") or deed.act is Act.CARRY) and (earlier := page.previous(clause)):
            return _Doer(earlier.subject, sure=False)
        nearest = page.before(clause, drawn.offsets[deed.verb])
        return _Doer(nearest.entity, sure=False) if nearest else _Doer(None)

    def _owner(self) -> str | None:
        clause, mention, _ = self._reference
        owner = self._page.before(clause, mention.start)
        return owner.entity if owner and mention.start - owner.end <= _OWNER_GAP else None

    def _follows_a_pocket(self, clause: Clause) -> bool:
        """伸手入怀，取出玉佩."""
        earlier = None if clause.subject_mention else self._page.previous(clause)
        return bool(earlier and self._page.lexicon.find("items.where.pockets", earlier.text))

    def _is_absent(self, deed: Deed) -> bool:
        """The less a phrase says, the less it takes to doubt that the item is there."""
        if deed.act in IN_HAND:
            return self._near("missed", deed.clause, 0.3, 0.5)
        sentence = self._page.sentence(deed.clause)
        doubts = ("around.missed", "around.absent", "ends.signs", "ends.lost", "ends.final")
        return not self._reference.mention.sure or any(
            self._page.has_word(f"items.{name}", sentence[0].start, sentence[-1].end)
            for name in (doubts if deed.act is not Act.SEE else doubts[:2])
        )

    def is_one_of_many(self, drawn: Sketch) -> bool:
        item = self._page.bible.by_id.get(self._reference.mention.entity)
        if item and item.unique and item.standing is Standing.CONFIRMED:
            return False
        return bool(self._page.lexicon.pattern(self._grammar.indefinite).search(drawn.text))

    def _is_by_a_stranger(self, deed: Deed) -> bool:
        before = deed.drawn.text[: deed.verb]
        return bool(deed.match.groupdict().get("by") or self._page.lexicon.find("items.grammar.strangers", before))

    def _is_declined(self, deed: Deed) -> bool:
        clause = deed.clause
        refused = self._page.has_word("items.around.declined", clause.end, clause.end + 2 * self._grammar.reach)
        return refused and not self._near("accepted", clause, 0, 3)

    def _is_only_a_look(self, deed: Deed) -> bool:
        passing = (deed.match["verb"] or "").startswith(self._page.lexicon.ordered("items.verbs.show"))
        passing = passing or deed.act is Act.LIFT or (deed.act is Act.GIVE and not deed.drawn.named(deed.match, "to"))
        return passing and self._near("look", deed.clause, 0, 1) and not self._near("kept", deed.clause, 1, 2)

    def _fitting_pronoun(self, clause: Clause) -> frozenset[str]:
        """Whoever on stage the 他 or "she" that opens the clause could mean."""
        page = self._page
        for gender, pronouns in (("male", "he"), ("female", "she")):
            if page.lexicon.pattern(f"<prose.pronouns.{pronouns}>[^们]").match(clause.text):
                return frozenset(each for each in self._stand_ins(clause) if page.genders.get(each, gender) == gender)
        return frozenset()

    def _stand_ins(self, clause: Clause) -> frozenset[str]:
        """Whoever is on stage in this part of the chapter, and has no other part in the sentence."""
        page = self._page
        engaged = {each.entity for part in page.sentence(clause) if not part.quoted for each in part.mentions}
        around = page.clauses[max(0, clause.index - _CLAUSES_ON_STAGE) : clause.index + _CLAUSES_ON_STAGE]
        return frozenset(filter(None, map(actor, around))) - engaged

    def _claim(self, clause: Clause, attribute: str, value: str | bool | None, handling: Handling) -> Claim:
        _, mention, named = self._reference
        if not mention.sure and not named:
            handling = handling._replace(firm=False)
        words = self._page.bible.name(value) if isinstance(value, str) else ""
        return self._page.claim(
            clause, attribute, mention.entity, value, event=True, sure=mention.sure, words=words, detail=handling
        )

    def _near(self, name: str, clause: Clause, before: float, after: float) -> bool:
        """`before` and `after` are in sentences."""
        reach = self._grammar.reach
        start, end = clause.start - int(before * reach), clause.end + int(after * reach)
        return self._page.has_word(f"items.around.{name}", start, end)
