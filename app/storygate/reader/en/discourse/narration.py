"""Reads the narration clause by clause: who each pronoun and description is, and whom each clause is about."""

import re
from collections import Counter
from collections.abc import Callable

from storygate.reader.en.discourse.stage import Choice, Person, Stage, fits
from storygate.reader.en.syntax import TITLES, EnglishSyntax
from storygate.reader.page import Clause, Mention, Page
from storygate.reader.syntax import Opening
from storygate.story.bible import EntityKind

_GENDERS = {"he": "male", "she": "female"}
_SUBJECT, _PRONOUN, _OBJECT, _OWNER = 1.0, 0.6, 0.45, 0.25
_JUST_SPOKEN_OF, _UNMISTAKABLE = 0.3, 0.5
_ADJECTIVE = r"(?:(?!<prose.prepositions> |<prose.verbs> |<prose.things> |and |who )[\w-]+ )"
_DESCRIPTION = (
    rf"(?:\b(?P<article>the|that|an?|one|another|some)|(?P<owned>\b(?:his|her|my|their|our)|'s)) "
    rf"(?P<adjectives>{_ADJECTIVE}{{0,3}})$"
)
_SAME_PERSON = rf"(?:,| (?:called|named|was|is))? {TITLES}"
_IS = r"(?:'s| (?:had been|was|is|became))(?: \w+ly| still| now| only| also)? |, (?:who (?:was|is) )?"
_NAMING = (
    rf"(?:\b(?:name (?:was|is|as)|(?:himself|herself)(?: as)?|turned out to be|proved to be)|^(?:that|this|it) "
    rf"was|there(?:'s| is| was)"
    rf"|^s?he was(?: called)?) {TITLES}$"
)
# "With five riders behind him" is the subject's own back.
_REFLEXIVE = r"\b(?:behind|with|around|round|about|before|beside|beneath|under|of|near|nearest|above|over) $"
_PART_OF = r"(?:'s)? (?:own |left |right |good |bad )?<people.parts>\b"
_DESCRIBES = (
    r" (?:(?:was|is) (?:an? |<people.looks>\b)|(?:had|has|wore) an? |(?:had |has )?(?:\w+ ){0,3}(?:eyes|hair)"
    r"\b(?: w| [^.]{0,20}\.))"
)
_FRONTED = r"(?:\w+ly )?(?:\w+ing|with|in|on|for|despite|from|at)\b"


class Narration:
    def __init__(self, page: Page, syntax: EnglishSyntax, stage: Stage) -> None:
        self._page, self._syntax, self._stage = page, syntax, stage
        self._pattern = page.lexicon.pattern
        self._nouns: dict[int, list[tuple[int, int]]] = {}
        for clause, start, end in page.cues("people.nouns"):
            self._nouns.setdefault(clause.index, []).append((start, end))
        self.subjects: dict[int, Choice] = {}
        """By the index of the clause."""
        self._heads: dict[int, Mention] = {}
        self._read: list[Clause] = []
        self._found: list[tuple[Clause, Mention, Choice]] = []
        self._unexplained: list[Person] = []
        self._topic: Choice | None = None
        self._last: Clause | None = None
        self._newest: tuple[Person, int] | None = None

    def read(self, clause: Clause) -> None:
        last, self._last = self._last, clause
        self._read.append(clause)
        opens = not last or last.sentence != clause.sentence
        if opens:
            self._stage.tick()
            self._topic = self._topic if last and last.paragraph == clause.paragraph else None
            self._look_ahead(clause)
        opening, head, _ = self._syntax.opening(self._page.text, clause)
        mentions = sorted([*_people(clause), *self._descriptions(clause)], key=lambda mention: mention.start)
        head = self._head(clause, opening, head, mentions)
        if clause.quoted and head and head.form != "pronoun" and head.end - head.start == len(clause.text):
            opening, head = Opening.THING, None  # Somebody is being called.
        if renamed := self._renamed(clause, opening):
            self.subjects[clause.index] = renamed
        elif head is None:
            self._carry_on(clause, opening, opens)
        local = self.subjects.get(clause.index)
        for mention in mentions:
            leads = mention is head or self._acts(clause, mention) or self._is_introduced(clause, mention)
            choice = self._choose(clause, mention, None if leads else local, mentions)
            if choice is None:
                continue
            repeated = mention.form == "description" and self._is_apposition(mention, choice)
            self._found.append((clause, mention, choice))
            if (
                not choice.person.lasting
                and mention.form != "pronoun"
                and self._page.text[mention.end : mention.end + 1] != "'"
            ):
                self._newest = choice.person, clause.sentence
            if not repeated and choice.person not in (self._parties(clause) if clause.quoted else ()):
                self._stage.notice(
                    choice.person, (_SUBJECT if leads else self._weight(mention)) * _standing(choice.person)
                )
            if leads and not repeated:
                local, choice.person.acted = choice, clause.paragraph
            if mention is head and not repeated:
                self._topic = self.subjects[clause.index] = choice
                self._heads[clause.index] = mention
                if opens and mention.form != "pronoun":
                    self._stage.bring_forward(choice.person)

    def write(self) -> None:
        """Only at the end, since a stranger may be named long after coming in."""
        self._guess_the_unexplained()
        for clause in self._read:
            clause.mentions = [each for each in clause.mentions if each.form != "pronoun" and each.entity]
            if (subject := self.subjects.get(clause.index)) and subject.person.entity:
                clause.subject, clause.subject_sure = subject.person.entity, is_sure(subject)
        for clause, raw, choice in self._found:
            mention = raw._replace(entity=choice.person.entity, sure=is_sure(choice))
            is_head = self._heads.get(clause.index) is raw
            if not raw.entity and not (is_head and self._page.text.startswith("the ", raw.start)):
                continue
            if mention.entity and raw not in clause.mentions:
                clause.mentions = sorted([*clause.mentions, mention], key=lambda each: each.start)
            if mention.entity and is_head:
                clause.subject_mention = raw if raw in clause.mentions else mention

    def _look_ahead(self, first: Clause) -> None:
        """In "Clutching his arm, Tom ran", the opening is about somebody who is yet to be named."""
        text = self._page.text
        if not self._pattern(_FRONTED).match(first.text) or any(self._acts(first, each) for each in _people(first)):
            return
        for later in self._page.clauses[first.index + 1 : first.index + 3]:
            if later.sentence == first.sentence and later.quoted == first.quoted:
                opening, head, _ = self._syntax.opening(text, later)
                if opening is Opening.PERSON and head and head.form == "name":
                    self._topic = Choice(self._stage.named(head.entity))
                    self._stage.notice(self._topic.person, _SUBJECT)
                    return

    def _descriptions(self, clause: Clause) -> list[Mention]:
        """Each has the entity "", and runs from its article, or from its noun where it has an owner."""
        text, found = self._page.text, []
        nouns = self._nouns.get(clause.index, [])
        for start, end in nouns:
            lead = self._pattern(_DESCRIPTION).search(text, max(clause.start, start - 50), start)
            taken = any(each.start < end and each.end > start for each in clause.mentions)
            if lead and not taken and text[end : end + 1] != "-" and all(end + 1 != other for other, _ in nouns):
                opens = start if lead["owned"] else lead.start()
                if not any(opens <= each.start < end for each in clause.mentions):
                    found.append(Mention(opens, end, "", EntityKind.CHARACTER, "description"))
                else:
                    found.append(Mention(start, end, "", EntityKind.CHARACTER, "description"))
        return found

    def _head(self, clause: Clause, opening: Opening, head: Mention | None, mentions: list[Mention]) -> Mention | None:
        """The mention that the clause is about: a description too, or the name in "her brother Tom"."""
        if opening in (Opening.PERSON, Opening.PART):
            return head
        if opening in (Opening.RELATIVE, Opening.DROPPED) and not self._pattern("<prose.says> ").match(clause.text):
            return None
        described = next((each for each in mentions if each.form == "description"), None)
        if described is None or not self._syntax.opens_with(self._page.text, clause, described, head):
            return None
        return self._name_after(described, mentions) or described

    def _name_after(self, description: Mention, mentions: list[Mention]) -> Mention | None:
        text, link = self._page.text, self._pattern(_SAME_PERSON)
        named = (each for each in mentions if each.form == "name" and each.start > description.end)
        return next((each for each in named if link.fullmatch(text, description.end, each.start)), None)

    def _renamed(self, clause: Clause, opening: Opening) -> Choice | None:
        """The name to which the whole clause stands in apposition: "Tom, a plumber, came"."""
        if opening not in (Opening.STRANGER, Opening.THING) or not clause.text.startswith(("a ", "an ", "the ")):
            return None
        same = self._just_before(clause.start)
        listed = self._page.text.startswith((", and a", ", a ", ", an ", ", and the ", ", the ", " and "), clause.end)
        listed = listed or " and " in clause.text or any(each.form == "name" for each in _people(clause))
        return same if same and not listed and not self._syntax.has_verb(clause.text.partition(" who ")[0]) else None

    def _carry_on(self, clause: Clause, opening: Opening, opens: bool) -> None:
        if opening is Opening.RELATIVE and self._found and self._found[-1][0].index == clause.index - 1:
            self._topic = self._found[-1][2]
            self._stage.notice(self._topic.person, _SUBJECT)
            self._topic.person.acted = clause.paragraph
        elif opening in (Opening.STRANGER, Opening.UNKNOWN_NAME):
            self._topic = None
            if opening is Opening.UNKNOWN_NAME and self._syntax.opens_with_name(self._page.original, clause):
                self._topic = self.subjects[clause.index] = Choice(Person(acted=clause.paragraph))
                self._stage.notice(self._topic.person, _PRONOUN)
            return
        elif opening in (Opening.THING, Opening.BELONGING):
            if self._topic and self._syntax.has_verb(clause.text):
                self._topic = self._topic._replace(sure=False)
            return
        if self._topic and opening is Opening.DROPPED and self._syntax.has_verb(clause.text):
            self._stage.notice(self._topic.person, _OWNER)
        if self._topic and (opening is not Opening.UNCLEAR or not opens):
            self.subjects[clause.index] = Choice(
                self._topic.person, self._topic.sure and opening is not Opening.UNCLEAR
            )

    def _acts(self, clause: Clause, mention: Mention) -> bool:
        return self._syntax.is_subject(self._page.text, clause, mention)

    def _is_introduced(self, clause: Clause, name: Mention) -> bool:
        text = self._page.text
        lead = name.form == "name" and self._pattern(_NAMING).search(text[clause.start : name.start])
        return bool(lead) and not text.startswith("'", name.end)

    def _weight(self, mention: Mention) -> float:
        if mention.form == "pronoun":
            return _PRONOUN
        if self._pattern(_PART_OF).match(self._page.text, mention.end):
            return _PRONOUN
        return _OWNER if self._page.text.startswith("'s", mention.end) else _OBJECT

    def _is_apposition(self, mention: Mention, choice: Choice) -> bool:
        return any(
            known.person is choice.person and mention.start - raw.end < 40
            for _, raw, known in self._found[-3:]
            if raw.form == "name"
        )

    def _choose(
        self, clause: Clause, mention: Mention, subject: Choice | None, mentions: list[Mention]
    ) -> Choice | None:
        if mention.form == "pronoun":
            if mention.entity in _GENDERS:
                return self._third_person(clause, mention, subject, mentions)
            return self._party(clause, mention.entity)
        if mention.form == "description" and not mention.entity:
            return self._described(clause, mention, mentions)
        text, stage = self._page.text, self._stage
        if self._is_introduced(clause, mention):
            stranger = stage.likeliest(self._page.genders.get(mention.entity), [stage.narrator])
            if stranger and stage.is_new(mention.entity):
                stage.identify(stranger.person, mention.entity)
        person = stage.named(mention.entity)
        person.doubted = False
        if text.endswith("old ", 0, mention.start):
            person.labels.add("old")
        person.labels.update(
            text[start:end] for start, end in self._nouns.get(clause.index, ()) if end + 1 == mention.start
        )
        return Choice(person)

    def _party(self, clause: Clause, pronoun: str) -> Choice | None:
        """Who "me" or "you" is."""
        if not clause.quoted:
            return Choice(self._stage.narrator) if pronoun == "me" else None
        if pronoun == "me":
            return Choice(self._stage.named(clause.speaker or ""), clause.speaker_sure)
        return Choice(self._stage.named(clause.addressee or ""), clause.addressee_sure)

    def _parties(self, clause: Clause) -> list[Person]:
        return [party.person for pronoun in ("me", "you") if (party := self._party(clause, pronoun))]

    def _third_person(
        self, clause: Clause, pronoun: Mention, subject: Choice | None, mentions: list[Mention]
    ) -> Choice:
        text, stage, gender = self._page.text, self._stage, _GENDERS[pronoun.entity]
        others: list[Person | None] = [*self._parties(clause), *self._set_apart(clause, pronoun, mentions)]
        if subject and subject.person not in others and fits(subject.person, gender):
            reflexive = self._pattern(_REFLEXIVE).search(text, max(clause.start, pronoun.start - 10), pronoun.start)
            if not self._syntax.may_be_subject(text, pronoun):
                if not reflexive or stage.likeliest(gender, [*others, subject.person], _is_fresh(clause)):
                    others.append(subject.person)
            elif subject.sure and (subject.person.gender or subject.person.entity):
                return subject
        choice = self._newcomer(clause, pronoun, gender, others) or stage.likeliest(gender, others)
        if choice is None:
            choice = Choice(Person(gender=gender))
            self._unexplained += [] if clause.quoted else [choice.person]
        elif clause.quoted and stage.salience(choice.person) < _JUST_SPOKEN_OF:
            choice = choice._replace(sure=False)
        if choice.sure and (not choice.person.entity or stage.salience(choice.person) > _UNMISTAKABLE):
            choice.person.gender = gender
        choice.person.doubted = not choice.sure
        return choice

    def _newcomer(self, clause: Clause, pronoun: Mention, gender: str, others: list[Person | None]) -> Choice | None:
        """ "He was tall" and "her eyes were grey" describe whoever has just been brought in."""
        person, sentence = self._newest or (None, 0)
        describes = pronoun.start == clause.start and self._pattern(_DESCRIBES).match(self._page.text, pronoun.end)
        if person and describes and clause.sentence == sentence + 1 and fits(person, gender) and person not in others:
            self._stage.bring_forward(person)
            return Choice(person)
        return None

    def _set_apart(self, clause: Clause, pronoun: Mention, mentions: list[Mention]) -> list[Person]:
        """Those whom the pronoun cannot be: "he saw Tom", "her sister Ann", "Ann, her sister", "he was his son"."""
        text, stage = self._page.text, self._stage
        later = [each for each in mentions if each.start > pronoun.start]
        if text[pronoun.start : pronoun.end] in ("he", "she"):
            named = (each for each in later if each.form == "name" and each.entity)
            return [stage.named(each.entity) for each in named if not self._is_introduced(clause, each)]
        if not later or later[0].form != "description" or text.count(" ", pronoun.end, later[0].start) > 3:
            return []
        if name := self._name_after(later[0], mentions):
            return [stage.named(name.entity)]
        same = self._just_before(pronoun.start)
        return [same.person] if same else []

    def _just_before(self, start: int) -> Choice | None:
        """The person whom the words from here on describe, after "was" or a comma."""
        for _, raw, choice in self._found[-2:]:
            link = self._pattern(_IS).fullmatch(self._page.text, raw.end, start)
            if link and (raw.form == "name" or link[0][0] != ","):
                return choice
        return None

    def _described(self, clause: Clause, mention: Mention, mentions: list[Mention]) -> Choice | None:
        page, stage = self._page, self._stage
        start, end = next(noun for noun in self._nouns[clause.index] if noun[1] == mention.end)
        lead = self._pattern(_DESCRIPTION).search(page.text, max(clause.start, start - 50), start)
        noun, gender = page.text[start:end], _gender_of(page, page.text[start:end])
        if lead is None or page.text.endswith(("like ", "as ", "than ", "not "), 0, lead.start()):
            return None
        labels = {noun, *re.findall(r"[\w-]+", lead["adjectives"])}
        choice = self._known_as(clause, mention, lead, mentions)
        if choice is None and lead["article"] in ("the", "that", None):
            common = noun in page.lexicon.words("people.common_nouns")
            choice = stage.likeliest(
                gender,
                [stage.narrator],
                lambda each: (
                    labels <= each.labels
                    or (noun in each.labels and not common)
                    or (common and "old" in labels & each.labels)
                ),
            )
            familiar = lead["article"] and labels & page.lexicon.words("people.familiar")
            # Only a death is worth so bare a guess, and has to be borne out by what follows.
            if choice is None and familiar and page.lexicon.find("life.cues.dies", clause.text):
                likely = stage.likeliest(gender, [stage.narrator], lambda each: each.entity)
                return likely and likely._replace(sure=False)
        choice = choice or Choice(Person())
        choice.person.labels |= labels
        if fits(choice.person, gender):
            choice.person.gender = choice.person.gender or gender
        return choice

    def _known_as(
        self, clause: Clause, mention: Mention, lead: re.Match[str], mentions: list[Mention]
    ) -> Choice | None:
        """Whom a description stands beside, or is said of."""
        following = self._page.clauses[clause.index + 1 : clause.index + 2]
        beside = [
            each
            for other in following
            for each in _people(other)
            if each.end == other.end and not clause.quoted and not other.quoted
        ]
        if name := self._name_after(mention, [*mentions, *beside]):
            return Choice(self._stage.named(name.entity))
        owner = next((each for each in mentions if each.end == lead.start()), None)
        if lead.start() == clause.start and self._syntax.has_verb(clause.text):
            return None
        return self._just_before(owner.start if owner else lead.start())

    def _guess_the_unexplained(self) -> None:
        """A "she" who comes from nowhere is whoever the chapter is about."""
        page = self._page
        counts = Counter(each.entity for clause in page.clauses for each in _people(clause) if each.form == "name")
        acting = Counter(choice.person.entity for choice in self.subjects.values())
        for person in self._unexplained:
            lead = self._stage.leads.get(person.gender)
            fitting = [
                each
                for each in {*counts, lead}
                if each and page.genders.get(each) == person.gender and each != self._stage.narrator.entity
            ]
            if fitting and not person.entity:
                person.entity = max(
                    sorted(fitting), key=lambda each: (counts[each] + acting[each]) * (3 if each == lead else 1)
                )
                person.guessed = len(fitting) > 1 or not counts[person.entity]


def is_sure(choice: Choice) -> bool:
    return choice.sure and not choice.person.guessed


def _standing(person: Person) -> float:
    """Somebody with neither a name nor a gender is mostly scenery."""
    return 1 if person.entity or person.gender else 0.7


def _is_fresh(clause: Clause) -> Callable[[Person], bool]:
    return lambda person: person.acted is not None and clause.paragraph - person.acted <= 1


def _people(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.mentions if mention.kind is EntityKind.CHARACTER]


def _gender_of(page: Page, noun: str) -> str | None:
    gender = page.lexicon.meanings("people.nouns")[noun]
    return gender if gender in _GENDERS.values() else None
