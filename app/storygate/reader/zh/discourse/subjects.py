"""Follows who is being talked about: resolves pronouns and gives each clause its subject."""

import re
from typing import NamedTuple

from storygate.reader.page import Clause, Mention
from storygate.reader.syntax import Opening
from storygate.reader.zh.discourse.pronouns import GENDERS, antecedent, described
from storygate.reader.zh.discourse.stage import Stage, called, people_named
from storygate.reader.zh.discourse.weighing import NOBODY
from storygate.reader.zh.syntax import ChineseSyntax
from storygate.story.bible import EntityKind

_APPOSITION = "(<people.strangers>|<people.roles>|<people.epithet_nouns>)(?:名?叫|正?是|便是|就是)?$"
_INDEFINITE = ("一个", "一名", "一位", "有个", "有人", "几个", "几名", "两个", "两名")
_VERBAL = re.compile("[了着过给向到把被在和跟与对见找问]")


class _Topic(NamedTuple):
    entity: str
    sure: bool


class Subjects:
    """One thread of talk: the narration, or what is said aloud. Unresolved pronouns carry their person as entity."""

    def __init__(self, stage: Stage, syntax: ChineseSyntax) -> None:
        self._stage = stage
        self._page = stage.page
        self._syntax = syntax
        lexicon = stage.page.lexicon
        self._stranger_genders = lexicon.meanings("people.strangers")
        self._crowds = lexicon.words("people.crowds")
        self._naming = lexicon.named_pattern("prose.patterns.naming")
        self._newcomer = lexicon.named_pattern("prose.patterns.newcomer")
        self._presents = lexicon.named_pattern("prose.patterns.presents")
        self._apposition = lexicon.pattern(_APPOSITION)
        self._topic: _Topic | None = None
        self._sentences_since_topic = 0
        self._last: Clause | None = None

    def read(self, clause: Clause) -> None:
        last, self._last = self._last, clause
        if last and (last.paragraph != clause.paragraph or last.speaker != clause.speaker):
            self._topic = None
        self._sentences_since_topic += not last or last.sentence != clause.sentence
        opening, head, noun = self._syntax.opening(self._page.text, clause)
        if clause.quoted and called(clause) and len(clause.mentions) == 1:
            return
        if opening is Opening.STRANGER and head is None:
            self._read_description(clause, noun)
        elif opening is Opening.DROPPED or opening is Opening.UNCLEAR:
            self._continue_topic(clause, opening is Opening.DROPPED)
        elif opening is Opening.UNKNOWN_NAME:
            self._topic = None
            self._meet_stranger(clause, "", leads=False)
        elif opening is Opening.THING:
            self._doubt_topic()
        if clause.mentions:
            self._resolve_mentions(clause, opening, head)
            self._note_presented(clause)
        elif newcomer := self._newcomer.search(clause.text):
            self._meet_stranger(clause, newcomer[1], leads=not clause.subject_sure or not clause.subject)

    def _read_description(self, clause: Clause, noun: str) -> None:
        start = clause.start + clause.text.index(noun)
        end = start + len(noun)
        plain = not clause.quoted and noun not in self._crowds and all(each.start > end for each in clause.mentions)
        known = plain and not clause.text.startswith(_INDEFINITE)
        choice = described(self._stage, clause, start, noun) if known else None
        if choice and choice.entity:
            mention = Mention(start, end, choice.entity, EntityKind.CHARACTER, "description", choice.sure)
            clause.subject, clause.subject_mention, clause.subject_sure = choice.entity, mention, choice.sure
            clause.mentions.insert(0, mention)
            self._meet(choice.entity, clause, leads=True, sure=choice.sure)
            self._stage.actor(choice.entity).nouns.add(noun)
        else:
            self._meet_stranger(clause, noun, leads=True)

    def _meet_stranger(self, clause: Clause, noun: str, *, leads: bool) -> None:
        if noun in self._crowds:  # A crowd is never "he".
            self._topic = None if leads else self._topic
            return
        stranger, gender = self._stage.stranger, self._stranger_genders.get(noun)
        stranger.gender = gender if gender in GENDERS.values() else None
        stranger.nouns.add(noun)
        self._meet(NOBODY, clause, leads=leads)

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
            and (self._presents.search(self._page.text, clause.start, last.start) or self._is_titled(clause, last))
        ):
            self._meet(last.entity, clause, leads=True)

    def _is_titled(self, clause: Clause, name: Mention) -> bool:
        """The clause is only a name and what its bearer is: 白云观的道士清虚."""
        return not clause.subject and not _VERBAL.search(self._page.text, clause.start, name.start)

    def _continue_topic(self, clause: Clause, verb_first: bool) -> None:
        topic = self._topic
        if topic and topic.entity and (verb_first or self._sentences_since_topic == 0):
            clause.subject = topic.entity
            clause.subject_sure = topic.sure and verb_first and self._sentences_since_topic <= 1
            self._sentences_since_topic *= not clause.subject_sure
            if clause.subject_sure and not clause.quoted:
                self._stage.actor(topic.entity).led = clause

    def _doubt_topic(self) -> None:
        self._topic = self._topic and self._topic._replace(sure=False)

    def _resolve_mentions(self, clause: Clause, opening: Opening, head: Mention | None) -> None:
        resolved = []
        for raw in clause.mentions:
            mention = self._resolve(raw, clause, raw is head) if raw.form == "pronoun" else raw
            if mention.entity:
                resolved.append(mention)
            if mention.kind is not EntityKind.CHARACTER or raw.entity == "self":
                continue
            leads = raw is head and opening is not Opening.STRANGER
            if raw.entity in ("me", "you") and (clause.quoted or not mention.entity):
                self._lead(mention.entity, mention.sure, leads)
            elif mention.entity or raw.form != "pronoun":
                self._meet(mention.entity, clause, leads=leads, sure=mention.sure)
            else:
                self._lead(NOBODY, False, leads)
            if raw.form == "name" and (noun := self._noun_before(clause, raw)):
                self._stage.actor(mention.entity).nouns.add(noun)
            if raw is head and opening is Opening.STRANGER:
                self._meet_stranger(clause, "", leads=True)
            elif raw is head and opening is Opening.BELONGING:
                self._doubt_topic()
            elif raw is head and mention.entity:
                clause.subject, clause.subject_mention, clause.subject_sure = mention.entity, mention, mention.sure
        clause.mentions = resolved

    def _noun_before(self, clause: Clause, name: Mention) -> str:
        """老铸匠 in 老铸匠麻三, and 少年 in 那少年名叫林风."""
        found = name.start > clause.start and self._apposition.search(
            self._page.text, max(clause.start, name.start - 6), name.start
        )
        return found[1] if found else ""

    def _meet(self, entity: str, clause: Clause, *, leads: bool, sure: bool = True) -> None:
        actor = self._stage.enter(entity)
        if clause.quoted:
            actor.discussed = clause
        else:
            actor.shown, actor.led = clause, clause if leads else actor.led
        self._lead(entity, sure, leads)

    def _lead(self, entity: str, sure: bool, leads: bool) -> None:
        if leads:
            self._topic, self._sentences_since_topic = _Topic(entity, sure), 0

    def _resolve(self, pronoun: Mention, clause: Clause, leads: bool) -> Mention:
        person = pronoun.entity
        if person == "me":
            entity, sure = (clause.speaker, clause.speaker_sure) if clause.quoted else (self._stage.narrator, True)
        elif person == "you":
            entity, sure = clause.addressee, clause.addressee_sure
        elif person == "self":
            entity, sure = clause.subject, clause.subject_sure
        else:
            entity, sure = self._third_person(pronoun, clause, leads)
        return Mention(pronoun.start, pronoun.end, entity or "", EntityKind.CHARACTER, "pronoun", sure)

    def _is_newcomer(self, clause: Clause, gender: str) -> bool:
        """In 一个汉子站起来，他…, he is that man."""
        stranger = self._stage.stranger
        entrance = stranger.led
        return bool(
            entrance
            and entrance.index + 1 == clause.index
            and entrance.text.startswith(_INDEFINITE)
            and stranger.gender == gender
        )

    def _third_person(self, pronoun: Mention, clause: Clause, leads: bool) -> tuple[str | None, bool]:
        text = self._page.text
        for named in people_named([clause]):
            if named.end == pronoun.start and self._page.lexicon.pattern("<people.dependants>").match(
                text, pronoun.end
            ):
                return named.entity, True  # 林晚她娘
            if named.end == clause.end and self._naming.fullmatch(text, pronoun.end, named.start):
                return named.entity, True
        if leads and self._is_newcomer(clause, GENDERS[pronoun.entity]):
            return None, False
        choice = antecedent(self._stage, clause, pronoun, leads)
        actor = self._stage.actor(choice.best)
        if not clause.quoted:
            actor.pronoun = clause
        if not choice.entity:
            self._meet(choice.best, clause, leads=leads, sure=False)
        if choice.sure or not choice.best:
            actor.gender = actor.gender or GENDERS[pronoun.entity]
        return choice.entity, choice.sure
