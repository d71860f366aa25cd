"""Whom a pronoun stands for."""

from collections import Counter
from collections.abc import Callable

from storygate.reader.en.discourse.descriptions import Descriptions
from storygate.reader.en.discourse.stage import Choice, Person, Stage, fits
from storygate.reader.en.syntax import EnglishSyntax
from storygate.reader.page import Clause, Mention, Page, characters

_GENDERS = {"he": "male", "she": "female"}
_JUST_SPOKEN_OF, _UNMISTAKABLE = 0.3, 0.5
_FADED, _LEAD_SHARE = 0.12, 3
# "With five riders behind him" is the subject's own back.
_REFLEXIVE = r"\b(?:behind|with|around|round|about|before|beside|beneath|under|of|near|nearest|above|over) $"
_DESCRIBES = (
    r" (?:(?:was|is) (?:an? |<people.looks>\b)|(?:had|has|wore) an? |(?:had |has )?(?:\w+ ){0,3}(?:eyes|hair)"
    r"\b(?: w| [^.]{0,20}\.))"
)
_DONE_TO_ANOTHER = (
    r"\b<people.tends> (?:his|her) (?:\w+ )?<people.parts>\b|\b(?:shook|took|squeezed) (?:his|her) (?:hand|arm)"
    r"\b(?! (?:off|from|out|away))"
)


class Pronouns:
    def __init__(self, page: Page, syntax: EnglishSyntax, stage: Stage, descriptions: Descriptions) -> None:
        self._page, self._syntax, self._stage, self._descriptions = page, syntax, stage, descriptions
        self._pattern = page.lexicon.pattern
        names = (each for clause in page.clauses for each in characters(clause) if each.form == "name" and each.entity)
        self._counts = Counter(each.entity for each in names)

    def resolve(
        self, clause: Clause, pronoun: Mention, subject: Choice | None, mentions: list[Mention]
    ) -> Choice | None:
        """`subject` is that of the pronoun's own verb, and `mentions` are all of the clause's."""
        if pronoun.entity in _GENDERS:
            return self._third_person(clause, pronoun, subject, mentions)
        return self._party(clause, pronoun.entity)

    def parties(self, clause: Clause) -> list[Person]:
        return [party.person for pronoun in ("me", "you") if (party := self._party(clause, pronoun))]

    def _party(self, clause: Clause, pronoun: str) -> Choice | None:
        """Who "me" or "you" is."""
        if not clause.quoted:
            return Choice(self._stage.narrator) if pronoun == "me" else None
        if pronoun == "me":
            return Choice(self._stage.named(clause.speaker or ""), clause.speaker_sure)
        return Choice(self._stage.named(clause.addressee or ""), clause.addressee_sure)

    def _third_person(
        self, clause: Clause, pronoun: Mention, subject: Choice | None, mentions: list[Mention]
    ) -> Choice:
        text, stage, gender = self._page.text, self._stage, _GENDERS[pronoun.entity]
        others: list[Person | None] = [*self.parties(clause), *self._set_apart(clause, pronoun, mentions)]
        if subject and subject.person not in others and fits(subject.person, gender):
            reflexive = self._pattern(_REFLEXIVE).search(text, max(clause.start, pronoun.start - 10), pronoun.start)
            if not self._syntax.may_be_subject(text, pronoun):
                if not reflexive or stage.likeliest(gender, [*others, subject.person], _is_fresh(clause)):
                    others.append(subject.person)
            elif self._pattern(_DONE_TO_ANOTHER).search(
                text, max(clause.start, pronoun.start - 30), pronoun.end + 24
            ) and stage.likeliest(
                gender, [*others, subject.person], lambda each: stage.salience(each) > _JUST_SPOKEN_OF / 2
            ):
                others.append(subject.person)
            elif subject.sure and (
                subject.person.gender
                or subject.person.leaning == gender
                or (subject.person.entity and not subject.person.leaning)
            ):
                return subject
        choice = self._newcomer(clause, pronoun, gender, others) or stage.likeliest(gender, others)
        faded = choice is None or stage.salience(choice.person) < _FADED
        if faded and not clause.quoted:
            choice = self._point_of_view(gender, others, choice) or choice
        if choice is None:
            choice = Choice(Person(gender=gender))
        elif clause.quoted and stage.salience(choice.person) < _JUST_SPOKEN_OF:
            choice = choice._replace(sure=False)
        if choice.sure and (
            not choice.person.entity
            or (stage.salience(choice.person) > _UNMISTAKABLE and choice.person.leaning in (gender, None))
        ):
            choice.person.gender = gender
        choice.person.doubted = not choice.sure
        return choice

    def _point_of_view(self, gender: str, others: list[Person | None], rival: Choice | None) -> Choice | None:
        """A "she" who comes from nowhere is whoever the chapter is about."""
        stage, lead = self._stage, self._stage.leads.get(gender)
        cast = (stage.named(each) for each in sorted({*self._counts, *filter(None, [lead])}))
        fitting = [each for each in cast if each.leaning == gender and each not in others]
        best = max(
            fitting,
            key=lambda each: (self._counts[each.entity] + 1) * (_LEAD_SHARE if each.entity == lead else 1),
            default=None,
        )
        in_the_scene = rival and rival.person.entity and rival.person.acted is not None
        if best is None or in_the_scene or (rival and rival.person.entity and best.entity != lead):
            return None
        return Choice(best, len(fitting) == 1 and self._counts[best.entity] > 0)

    def _newcomer(self, clause: Clause, pronoun: Mention, gender: str, others: list[Person | None]) -> Choice | None:
        """ "He was tall" and "her eyes were grey" describe whoever has just been brought in."""
        person, sentence = self._stage.newest or (None, 0)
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
            return [stage.named(each.entity) for each in named if not self._descriptions.is_introduced(clause, each)]
        if not later or later[0].form != "description" or text.count(" ", pronoun.end, later[0].start) > 3:
            return []
        if name := self._descriptions.name_after(later[0], mentions):
            return [stage.named(name.entity)]
        same = self._descriptions.just_before(pronoun.start)
        return [same.person] if same else []


def _is_fresh(clause: Clause) -> Callable[[Person], bool]:
    return lambda person: person.acted is not None and clause.paragraph - person.acted <= 1
