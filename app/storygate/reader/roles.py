"""Follows who is being talked about: resolves pronouns and gives each clause its subject."""

from collections import Counter, deque
from functools import cached_property
from typing import NamedTuple

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.syntax import Opening, Syntax
from storygate.story.bible import EntityKind

_GENDERS = {"he": "male", "she": "female"}
_REMEMBERED = 14
_FRESH_SENTENCES = 2
_STALE_PARAGRAPHS = 8
_QUOTED_PARAGRAPHS = 2
_HERO_LEAD = 1.3


class _Referent(NamedTuple):
    entity: str
    """"" for somebody who is not in the cast."""
    gender: str | None
    subject: bool
    sure: bool
    clause: Clause


class Roles:
    """One thread of talk: the narration, or what is said aloud. Unresolved pronouns carry their person as entity."""

    def __init__(self, page: Page, syntax: Syntax, narrator: str | None) -> None:
        self._page = page
        self._syntax = syntax
        self._narrator = narrator
        self._stranger_genders = page.lexicon.meanings("people.strangers")
        self._naming = page.lexicon.pattern(page.lexicon.data("prose.patterns.naming"))
        self._newcomer = page.lexicon.pattern(page.lexicon.data("prose.patterns.newcomer"))
        self._crowds = page.lexicon.words("people.crowds")
        self._presents = page.lexicon.pattern(page.lexicon.data("prose.patterns.presents"))
        self._anaphor = page.lexicon.pattern(page.lexicon.data("prose.patterns.anaphor"))
        self._watches = page.lexicon.pattern(page.lexicon.data("prose.patterns.watches"))
        self._recent: deque[_Referent] = deque(maxlen=_REMEMBERED)
        self._last_of_gender: dict[str | None, str] = {}
        self._topic: _Referent | None = None
        self._sentences_since_topic = 0
        self._last: Clause | None = None

    def read(self, clause: Clause) -> None:
        last, self._last = self._last, clause
        if last and (last.paragraph != clause.paragraph or last.speaker != clause.speaker):
            self._topic = None
        self._sentences_since_topic += not last or last.sentence != clause.sentence
        opening, head, noun = self._syntax.opening(self._page.text, clause)
        if clause.quoted and head and head.form != "pronoun" and head.end - head.start == len(clause.text):
            opening, head = Opening.THING, None  # Somebody is being called.
        if opening is Opening.STRANGER and head is None and (known := self._described(clause, noun)):
            self._meet(known._replace(subject=True, sure=False, clause=clause))
            clause.subject, clause.subject_sure = known.entity, False
        elif opening is Opening.STRANGER and head is None:
            gender = "crowd" if noun in self._crowds else self._stranger_genders.get(noun)  # A crowd is never "he".
            self._meet(_Referent("", gender, True, True, clause))
        elif opening is Opening.RELATIVE and self._recent and self._recent[-1].clause is last:
            self._meet(self._recent[-1]._replace(subject=True, clause=clause))
            self._continue_topic(clause, True)
        elif opening is Opening.DROPPED or opening is Opening.UNCLEAR:
            self._continue_topic(clause, opening is Opening.DROPPED)
        elif opening is Opening.UNKNOWN_NAME:
            self._topic = None
            self._recent.append(_Referent("", None, False, True, clause))
        elif opening is Opening.THING and self._topic:
            self._topic = self._topic._replace(sure=False)
        if clause.mentions:
            self._resolve_mentions(clause, opening, head)
            self._note_presented(clause)
        elif not clause.quoted and (newcomer := self._newcomer.search(clause.text)):
            self._meet(
                _Referent(
                    "",
                    self._stranger_genders.get(newcomer[1]),
                    not clause.subject_sure or not clause.subject,
                    True,
                    clause,
                )
            )

    def partner(self, person: str | None, clause: Clause) -> str | None:
        """The one other character whom the narration has just shown, or else the one whose chapter it is."""
        others = [each for each in self._recent if each.entity not in (person, "")]
        near = {each.entity for each in others if clause.paragraph - each.clause.paragraph <= _STALE_PARAGRAPHS // 2}
        if len(near) == 1:
            return near.pop()
        on_stage = {each.entity for each in others if each.clause.scene == clause.scene}
        if self._hero != person and (self._hero == self._narrator or self._hero in (near or on_stage)):
            return self._hero
        return on_stage.pop() if not near and len(on_stage) == 1 else None

    @cached_property
    def _hero(self) -> str | None:
        """The narrator, or whoever is named far more often than anybody else."""
        named = Counter(
            mention.entity
            for clause in self._page.clauses
            for mention in clause.mentions
            if mention.form == "name" and mention.kind is EntityKind.CHARACTER and not clause.quoted
        )
        (first, most), (_, second), *_ = [*named.most_common(2), ("", 0), ("", 0)]
        return self._narrator or (first if most >= _HERO_LEAD * second and first else None)

    def attend(self, person: str | None, sure: bool, speech: Clause) -> None:
        """This person has just spoken, or it is their turn to."""
        if person and person != self._narrator and (sure or not self._recent or self._recent[-1].entity != person):
            self._recent.append(_Referent(person, self._page.genders.get(person), True, sure, speech))

    def _described(self, clause: Clause, noun: str) -> _Referent | None:
        """那孩子 and 这个十九岁的姑娘 are whoever was last spoken of, if no stranger is about."""
        if clause.quoted or noun in self._crowds or not self._anaphor.match(clause.text):
            return None
        gender = self._stranger_genders.get(noun)
        near = [each for each in self._recent if clause.paragraph - each.clause.paragraph <= _STALE_PARAGRAPHS // 2]
        if any(not each.entity and each.subject and each.gender != "crowd" for each in near):
            return None
        fitting = [
            each
            for each in near
            if each.entity not in ("", self._narrator, *(mention.entity for mention in clause.mentions))
            and (gender not in ("male", "female") or each.gender in (gender, None))
        ]
        return fitting[-1] if fitting and clause.paragraph - fitting[-1].clause.paragraph <= 1 else None

    def _note_presented(self, clause: Clause) -> None:
        """What follows 那女修是林晚 is about 林晚."""
        last = clause.mentions[-1] if clause.mentions else None
        if (
            last
            and last.end == clause.end
            and last.form == "name"
            and last.kind is EntityKind.CHARACTER
            and not clause.subject_mention
            and last.start - clause.start > 1  # 电话响了，是林晚 leaves the talk where it was.
            and self._presents.search(self._page.text, clause.start, last.start)
        ):
            self._meet(_Referent(last.entity, self._page.genders.get(last.entity), True, True, clause))

    def _watched(self, clause: Clause) -> str | None:
        """In 见林晚没接话，他…, he is not 林晚."""
        previous = self._page.clauses[clause.index - 1]
        first = previous.mentions[0] if previous.mentions and previous.sentence == clause.sentence else None
        seen = first and first.form == "name" and self._watches.fullmatch(self._page.text, previous.start, first.start)
        return first.entity if first and seen else None

    def _continue_topic(self, clause: Clause, verb_first: bool) -> None:
        topic = self._topic
        if not topic or not topic.entity:
            return
        if verb_first or self._sentences_since_topic == 0:
            clause.subject = topic.entity
            clause.subject_sure = topic.sure and verb_first and self._sentences_since_topic <= 1
            self._sentences_since_topic *= not clause.subject_sure

    def _resolve_mentions(self, clause: Clause, opening: Opening, head: Mention | None) -> None:
        resolved = []
        for raw in clause.mentions:
            mention = self._resolve(raw, clause, raw is head) if raw.form == "pronoun" else raw
            if mention.entity:
                resolved.append(mention)
            if mention.kind is not EntityKind.CHARACTER:
                continue
            gender = _GENDERS.get(raw.entity) if raw.form == "pronoun" else self._page.genders.get(mention.entity)
            if raw.form == "pronoun" and gender is None and raw.entity != "self":
                gender = "speaker"  # "I" and "you" are never "he".
            elif raw.entity == "self":
                continue
            leads = raw is head and opening is not Opening.STRANGER
            self._meet(_Referent(mention.entity, gender, leads, mention.sure, clause))
            if raw is head and opening is Opening.STRANGER:
                self._meet(_Referent("", None, True, True, clause))
            elif raw is head and opening is Opening.BELONGING and self._topic:
                self._topic = self._topic._replace(sure=False)
            elif raw is head and mention.entity:
                clause.subject, clause.subject_mention, clause.subject_sure = mention.entity, mention, mention.sure
        clause.mentions = resolved

    def _meet(self, referent: _Referent) -> None:
        self._recent.append(referent)
        if referent.entity:
            self._last_of_gender[referent.gender] = referent.entity
        if referent.subject:
            self._topic, self._sentences_since_topic = referent, 0

    def _resolve(self, pronoun: Mention, clause: Clause, leads: bool) -> Mention:
        person = pronoun.entity
        if person == "me":
            entity, sure = (clause.speaker, clause.speaker_sure) if clause.quoted else (self._narrator, True)
        elif person == "you":
            entity, sure = clause.addressee, clause.addressee_sure
        elif person == "self":
            entity, sure = clause.subject, clause.subject_sure
        else:
            entity, sure = self._third_person(pronoun, clause, leads)
        return Mention(pronoun.start, pronoun.end, entity or "", EntityKind.CHARACTER, "pronoun", sure)

    def _third_person(self, pronoun: Mention, clause: Clause, leads: bool) -> tuple[str | None, bool]:
        text, gender = self._page.text, _GENDERS[pronoun.entity]
        named = [each for each in clause.mentions if each.form == "name" and each.kind is EntityKind.CHARACTER]
        owner = next((each for each in named if each.end == pronoun.start), None)
        if owner and self._page.lexicon.pattern("<people.dependants>").match(text, pronoun.end):
            return owner.entity, True  # 林晚她娘
        later = [each for each in named if each.start > pronoun.start and each.entity]
        if later and later[0].end == clause.end and self._naming.fullmatch(text, pronoun.end, later[0].start):
            return later[0].entity, True
        others = {clause.speaker, clause.addressee, *(each.entity for each in later if leads)}
        if leads:
            others.add(self._watched(clause))
        if not leads and clause.subject and clause.subject not in others:
            fits = self._page.genders.get(clause.subject, gender) == gender and clause.subject != self._narrator
            if not self._syntax.may_be_subject(text, pronoun) and self._has_object(pronoun, clause, named, gender):
                others.add(clause.subject)
            elif fits and clause.subject_sure and not named[1:]:
                return clause.subject, True
        return self._antecedent(gender, clause, others)

    def _has_object(self, pronoun: Mention, clause: Clause, named: list[Mention], gender: str) -> bool:
        """Whether the pronoun is somebody other than the subject: not in 滚汤浇在她手上 or 把林晚给他的糖吃了."""
        if any(each.end <= pronoun.start and each.entity != clause.subject for each in named):
            return False
        return bool(clause.subject_mention) or any(
            each.entity != clause.subject
            and each.gender in (gender, None)
            and clause.sentence - each.clause.sentence <= (0 if not clause.subject_sure else _FRESH_SENTENCES)
            for each in self._recent
        )

    def _antecedent(self, gender: str, clause: Clause, others: set[str | None]) -> tuple[str | None, bool]:
        """The latest subject that fits, unless somebody else who fits has come up well after it."""
        fitting = [
            each for each in reversed(self._recent) if each.gender in (gender, None) and each.entity not in others
        ]
        if not fitting:
            last = self._last_of_gender.get(gender)
            return (None if clause.quoted or last in others else last), False
        latest = fitting[0]
        best = next((each for each in fitting if each.subject), latest)
        if latest.clause.sentence - best.clause.sentence >= _FRESH_SENTENCES:
            best = latest
        distance = clause.paragraph - best.clause.paragraph
        if clause.quoted and distance > _QUOTED_PARAGRAPHS:
            return None, False
        if (
            best.gender is None
            and not (best.entity and best.subject)
            and (known := next((each for each in fitting if each.gender), None))
        ):
            return known.entity, False
        rivals = any(each.entity != best.entity for each in fitting[: fitting.index(best)])
        alone = all(each.entity == best.entity for each in fitting) and best.gender == gender
        near = distance == 0 if clause.quoted else distance <= _STALE_PARAGRAPHS
        return best.entity, near and (alone or (best.sure and not rivals))
