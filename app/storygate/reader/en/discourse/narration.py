"""Reads the narration clause by clause: who each pronoun and description is, and whom each clause is about."""

from storygate.reader.en.discourse.descriptions import Descriptions
from storygate.reader.en.discourse.pronouns import Pronouns
from storygate.reader.en.discourse.stage import Choice, Person, Stage
from storygate.reader.en.syntax import EnglishSyntax
from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.syntax import Opening

_SUBJECT, _PRONOUN, _OBJECT, _OWNER = 1.0, 0.6, 0.45, 0.25
_PART_OF = r"(?:'s)? (?:own |left |right |good |bad )?<people.parts>\b"
_FRONTED = r"(?:\w+ly )?(?:\w+ing|with|in|on|for|despite|from|at)\b"


class Narration:
    def __init__(self, page: Page, syntax: EnglishSyntax, stage: Stage) -> None:
        self._page, self._syntax, self._stage = page, syntax, stage
        self._pattern = page.lexicon.pattern
        self._descriptions = Descriptions(page, syntax, stage)
        self._pronouns = Pronouns(page, syntax, stage, self._descriptions)
        self.subjects: dict[int, Choice] = {}
        """By the index of the clause."""
        self._heads: dict[int, Mention] = {}
        self._read: list[Clause] = []
        self._topic: Choice | None = None
        self._last: Clause | None = None

    def read(self, clause: Clause) -> None:
        last, self._last = self._last, clause
        self._read.append(clause)
        opens = not last or last.sentence != clause.sentence
        if opens:
            self._stage.tick()
            self._topic = self._topic if last and last.paragraph == clause.paragraph else None
            self._look_ahead(clause)
        opening, head, _ = self._syntax.opening(self._page.text, clause)
        mentions = sorted(
            [*characters(clause), *self._descriptions.found_in(clause)], key=lambda mention: mention.start
        )
        head = self._head(clause, opening, head, mentions)
        if clause.quoted and head and head.form != "pronoun" and head.end - head.start == len(clause.text):
            opening, head = Opening.THING, None  # Somebody is being called.
        elif head and self._is_afterthought(clause, head):
            opening, head = Opening.THING, None
        if renamed := self._renamed(clause, opening):
            self.subjects[clause.index] = renamed
        elif head is None:
            self._carry_on(clause, opening, opens)
        # In "for all his years Tom was spry", the pronoun comes before its subject.
        ahead = head and head.form == "name" and self._pattern(_FRONTED).match(clause.text)
        subject = Choice(self._stage.named(head.entity)) if head and ahead else self.subjects.get(clause.index)
        for mention in mentions:
            leads = mention is head or self._acts(clause, mention) or self._descriptions.is_introduced(clause, mention)
            choice = self._choose(clause, mention, None if leads else subject, mentions)
            if choice and self._meet(clause, mention, choice, leads=leads) and leads:
                subject = choice
                if mention is head:
                    self._topic = self.subjects[clause.index] = choice
                    self._heads[clause.index] = mention
                if mention.form != "pronoun" and (opens if mention is head else not self._acts(clause, mention)):
                    self._stage.bring_forward(choice.person)

    def write(self) -> None:
        """Only at the end, since a stranger may be named long after coming in."""
        for clause in self._read:
            clause.mentions = [each for each in clause.mentions if each.form != "pronoun" and each.entity]
            if (subject := self.subjects.get(clause.index)) and subject.person.entity:
                clause.subject, clause.subject_sure = subject.person.entity, subject.sure
        for clause, raw, choice in self._stage.trail:
            mention = raw._replace(entity=choice.person.entity, sure=choice.sure)
            is_head = self._heads.get(clause.index) is raw
            if not raw.entity and not (is_head and self._page.text.startswith("the ", raw.start)):
                continue
            if mention.entity and raw not in clause.mentions:
                clause.mentions = sorted([*clause.mentions, mention], key=lambda each: each.start)
            if mention.entity and is_head:
                clause.subject_mention = raw if raw in clause.mentions else mention

    def _choose(
        self, clause: Clause, mention: Mention, subject: Choice | None, mentions: list[Mention]
    ) -> Choice | None:
        if mention.form == "pronoun":
            return self._pronouns.resolve(clause, mention, subject, mentions)
        if mention.form == "description" and not mention.entity:
            return self._descriptions.described(clause, mention, mentions)
        return self._descriptions.named(clause, mention)

    def _meet(self, clause: Clause, mention: Mention, choice: Choice, *, leads: bool) -> bool:
        """False for a description that only repeats the name beside it."""
        stage, person = self._stage, choice.person
        repeated = mention.form == "description" and self._is_apposition(mention, choice)
        stage.trail.append((clause, mention, choice))
        if repeated:
            return False
        if not person.lasting and mention.form != "pronoun" and not self._page.text.startswith("'", mention.end):
            stage.newest = person, clause.sentence
        if not person.entity and self._page.text.startswith("'s", mention.end) and mention.form == "description":
            return True  # "The queen's army" does not bring the queen to mind.
        if not (clause.quoted and person in self._pronouns.parties(clause)):
            stage.notice(person, (_SUBJECT if leads else self._weight(mention)) * _standing(person))
        if leads:
            person.acted = clause.paragraph
        return True

    def _look_ahead(self, first: Clause) -> None:
        """In "Clutching his arm, Tom ran", the opening is about somebody who is yet to be named."""
        text = self._page.text
        if not self._pattern(_FRONTED).match(first.text) or any(self._acts(first, each) for each in characters(first)):
            return
        for later in self._page.clauses[first.index + 1 : first.index + 3]:
            if later.sentence == first.sentence and later.quoted == first.quoted:
                opening, head, _ = self._syntax.opening(text, later)
                if opening is Opening.PERSON and head and head.form == "name":
                    self._topic = Choice(self._stage.named(head.entity))
                    self._stage.notice(self._topic.person, _SUBJECT)
                    return

    def _head(self, clause: Clause, opening: Opening, head: Mention | None, mentions: list[Mention]) -> Mention | None:
        """The mention that the clause is about: a description too, or the name in "her brother Tom"."""
        if opening in (Opening.PERSON, Opening.PART):
            return head
        if opening in (Opening.RELATIVE, Opening.DROPPED) and not self._pattern("<prose.says> ").match(clause.text):
            return None
        described = next((each for each in mentions if each.form == "description"), None)
        if described is None or not self._syntax.opens_with(self._page.text, clause, described, head):
            return None
        return self._descriptions.name_after(described, mentions) or described

    def _is_afterthought(self, clause: Clause, name: Mention) -> bool:
        """The name that ends "she came with her boy, Tom" does nothing."""
        text = self._page.text
        alone = name.form == "name" and (name.start, name.end) == (clause.start, clause.end)
        return alone and text.endswith(", ", 0, name.start) and text.startswith(".", name.end)

    def _renamed(self, clause: Clause, opening: Opening) -> Choice | None:
        """The name to which the whole clause stands in apposition: "Tom, a plumber, came"."""
        if opening not in (Opening.STRANGER, Opening.THING) or not clause.text.startswith(("a ", "an ", "the ")):
            return None
        same = self._descriptions.just_before(clause.start)
        listed = self._page.text.startswith((", and a", ", a ", ", an ", ", and the ", ", the ", " and "), clause.end)
        listed = listed or " and " in clause.text or any(each.form == "name" for each in characters(clause))
        return same if same and not listed and not self._syntax.has_verb(clause.text.partition(" who ")[0]) else None

    def _carry_on(self, clause: Clause, opening: Opening, opens: bool) -> None:
        if opening is Opening.RELATIVE and self._stage.trail and self._stage.trail[-1][0].index == clause.index - 1:
            self._topic = self._stage.trail[-1][2]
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

    def _weight(self, mention: Mention) -> float:
        if mention.form == "pronoun":
            return _PRONOUN
        if self._pattern(_PART_OF).match(self._page.text, mention.end):
            return _PRONOUN
        return _OWNER if self._page.text.startswith("'s", mention.end) else _OBJECT

    def _is_apposition(self, mention: Mention, choice: Choice) -> bool:
        return any(
            known.person is choice.person and mention.start - raw.end < 40
            for _, raw, known in self._stage.trail[-3:]
            if raw.form == "name"
        )


def _standing(person: Person) -> float:
    """Somebody with neither a name nor a gender is mostly scenery."""
    return 1 if person.entity or person.gender else 0.7
