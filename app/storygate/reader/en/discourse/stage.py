"""The people of a chapter, named or not, and how much each is in the reader's mind."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from storygate.reader.en.first_names import likely_gender
from storygate.reader.page import Clause, Mention, Page
from storygate.story.bible import EntityKind

_FADING = 0.5
"""What is left of the attention on somebody after one more sentence or paragraph."""
_LASTING_SHARE, _LASTING_FADING, _MOST_LASTING = 0.05, 0.94, 0.3
_MOST_ATTENTION = 1.4
_LEAD = 0.06
"""The first man and the first woman of the cast are likeliest to hold the point of view."""
_UNKNOWN_GENDER, _UNLIKELY_GENDER = 0.7, 0.2
_CLEAR, _BEYOND_DOUBT = 1.8, 5
_FORGOTTEN = 0.012
_MOST_REMEMBERED = 24


@dataclass(eq=False)
class Person:
    entity: str = ""
    """Empty until the chapter tells who this is, which may be never."""
    gender: str | None = None
    labels: set[str] = field(default_factory=set)
    """What they have been called: old, steward, brother."""
    leaning: str | None = None
    """The gender that their name or the chapter's pronouns suggest."""
    attention: float = 0
    lasting: float = 0
    seen: int = 0
    doubted: bool = False
    """The last pronoun that was taken for them was a guess."""
    acted: int | None = None
    """The last paragraph in which they did or said something."""


class Choice(NamedTuple):
    person: Person
    sure: bool = True


class Stage:
    def __init__(self, page: Page, narrator: str | None) -> None:
        self._page = page
        self._named: dict[str, Person] = {}
        self._in_mind: dict[Person, None] = {}
        self._now = 0
        self.trail: list[tuple[Clause, Mention, Choice]] = []
        """Every mention so far."""
        self.newest: tuple[Person, int] | None = None
        """Who was last brought in for the first time, and in which sentence."""
        self.narrator = self.named(narrator) if narrator else Person()
        cast = [each.id for each in page.bible.of_kind(EntityKind.CHARACTER) if each.id != narrator]
        self.leads = {self.named(each).leaning: each for each in reversed(cast)}

    def named(self, entity: str) -> Person:
        if not entity:
            return Person()
        if entity not in self._named:
            words = " ".join(self._page.bible.by_id[entity].spellings).lower().split()
            spelt_out = self._page.lexicon.meanings("people.short_titles")
            words = [spelt_out.get(word.rstrip("."), word) for word in words]
            labels = self._page.lexicon.words("people.nouns").intersection(words) | {"old"}.intersection(words)
            names = self._page.lexicon.meanings("people.given_names")
            gender = self._page.bible.by_id[entity].gender or names.get(words[0])
            leaning = gender or likely_gender(words[0], self._page.lexicon) or self._page.genders.get(entity)
            self._named[entity] = Person(entity, gender, set(labels), leaning)
        return self._named[entity]

    def is_new(self, entity: str) -> bool:
        return self.named(entity) not in self._in_mind and self.named(entity) is not self.narrator

    def identify(self, stranger: Person, entity: str) -> None:
        """The stranger turns out to be one of the cast."""
        known = self.named(entity)
        if stranger.entity or not entity or not fits(known, stranger.gender):
            return
        stranger.entity, stranger.gender = entity, known.gender or stranger.gender
        stranger.labels |= known.labels
        self._in_mind.pop(known, None)
        self._named[entity] = stranger

    def tick(self) -> None:
        self._now += 1

    def notice(self, person: Person, weight: float) -> None:
        passed = self._now - person.seen
        person.attention = min(_MOST_ATTENTION, person.attention * _FADING**passed + weight)
        person.lasting = min(_MOST_LASTING, person.lasting * _LASTING_FADING**passed + weight * _LASTING_SHARE)
        person.seen = self._now
        self._in_mind.pop(person, None)
        self._in_mind[person] = None
        if len(self._in_mind) > _MOST_REMEMBERED:
            del self._in_mind[min(self._in_mind, key=self.salience)]

    def bring_forward(self, person: Person) -> None:
        """A name at the head of a sentence turns the reader away from everybody else."""
        for other in self._in_mind:
            if other is not person:
                other.attention *= _FADING

    def dismiss_extras(self) -> None:
        """A baker or a guard who has not been called "he" or "she" is seldom carried into the next paragraph."""
        for person in self._in_mind:
            if not (person.entity or person.gender):
                person.attention /= 4

    def titled(self, title: str) -> Person | None:
        """The one member of the cast who is a major, or a doctor."""
        cast = (self.named(each.id) for each in self._page.bible.of_kind(EntityKind.CHARACTER))
        bearers = [person for person in cast if title in person.labels]
        return bearers[0] if len(bearers) == 1 else None

    def salience(self, person: Person) -> float:
        passed = self._now - person.seen
        fading = _LASTING_FADING if person.entity or person.acted is not None else 0.8
        lead = _LEAD if person.entity and self.leads.get(person.leaning) == person.entity else 0
        return person.attention * _FADING**passed + person.lasting * fading**passed + lead

    def likeliest(
        self,
        gender: str | None = None,
        other_than: Collection[Person | None] = (),
        only: Callable[[Person], object] | None = None,
    ) -> Choice | None:
        scores = {
            person: score * _likelihood(person, gender)
            for person in self._in_mind
            if fits(person, gender) and person not in other_than and (only is None or only(person))
            if (score := self.salience(person)) > _FORGOTTEN or person.entity
        }
        if not scores:
            return None
        best = max(reversed(scores), key=scores.__getitem__)
        rival = max((score for person, score in scores.items() if person is not best), default=0)
        return Choice(best, scores[best] >= rival * (_BEYOND_DOUBT if best.doubted else _CLEAR))


def _likelihood(person: Person, gender: str | None) -> float:
    if gender is None or person.gender or person.leaning == gender:
        return 1
    return _UNLIKELY_GENDER if person.leaning else _UNKNOWN_GENDER


def fits(person: Person, gender: str | None) -> bool:
    return gender is None or person.gender in (gender, None)
