"""What each person has lately done in the chapter, as it is read."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, islice

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.zh.discourse.weighing import NOBODY
from storygate.story.bible import EntityKind

_REMEMBERED = 6
_HERO_LEAD = 1.3
_PARAGRAPH_GAPS = ("paragraph", "1", "2", "3-4", "3-4", "5-8", "5-8", "5-8", "5-8")


@dataclass(slots=True)
class Actor:
    """The clauses are the latest of their kind. All who are not in the cast share one actor."""

    entity: str
    gender: str | None
    led: Clause | None = None
    """As the subject of the narration."""
    shown: Clause | None = None
    """In the narration, in any role."""
    pronoun: Clause | None = None
    """As 他 or 她 in the narration."""
    spoke: Clause | None = None
    addressed: Clause | None = None
    discussed: Clause | None = None
    """In somebody's speech."""
    nouns: set[str] = field(default_factory=set)
    """What the narration has called them: 老人."""
    called: set[str] = field(default_factory=set)
    """What others have called them: 师父, 您."""
    says: set[str] = field(default_factory=set)
    """What they call others and themselves."""


def gap(earlier: Clause | None, clause: Clause) -> str:
    """How long ago, in words that name a sign."""
    if earlier is None:
        return "never"
    paragraphs = clause.paragraph - earlier.paragraph
    if paragraphs == 0 and clause.sentence - earlier.sentence < 2:
        return "sentence" if clause.sentence <= earlier.sentence else "last_sentence"
    if earlier.scene != clause.scene and paragraphs > 1:
        return "other_scene"
    return _PARAGRAPH_GAPS[paragraphs] if paragraphs < len(_PARAGRAPH_GAPS) else "far"


def people_named(clauses: list[Clause]) -> list[Mention]:
    return [
        mention
        for clause in clauses
        for mention in clause.mentions
        if mention.kind is EntityKind.CHARACTER and mention.form != "pronoun" and mention.entity
    ]


def called(clause: Clause) -> str:
    """The character whom a spoken clause calls by name (林晚, 林晚你站住), or ""."""
    if not clause.mentions or (first := clause.mentions[0]).start != clause.start or first.form != "name":
        return ""
    whole = clause.text[first.end - clause.start :][:1] in "你您啊呀"
    return first.entity if whole and first.kind is EntityKind.CHARACTER else ""


class Stage:
    def __init__(self, page: Page, narrator: str | None, protagonist: str | None) -> None:
        self.page = page
        self.narrator = narrator
        self.paragraphs = [list(group) for _, group in groupby(page.clauses, lambda clause: clause.paragraph)]
        self.paragraph = 0
        """The index in `paragraphs` of the one being read."""
        self.stranger = Actor(NOBODY, None)
        self._actors: dict[str, Actor] = {}
        """The latest last."""
        self._protagonist = protagonist
        self._standings: dict[str, str] = {}
        narration = [clause for clause in page.clauses if not clause.quoted]
        self._first_person = bool(narrator) and any(each.entity == "me" for one in narration for each in one.mentions)
        self._named = Counter(each.entity for each in people_named(narration))
        (first, most), (_, second), *_ = [*self._named.most_common(2), ("", 0), ("", 0)]
        self._hero = first if most >= _HERO_LEAD * second else ""

    def actor(self, entity: str) -> Actor:
        if not entity:
            return self.stranger
        return self._actors.get(entity) or Actor(entity, self.page.genders.get(entity))

    def enter(self, entity: str) -> Actor:
        """The actor, who is now the latest."""
        actor = self.actor(entity)
        if entity:
            self._actors.pop(entity, None)
            self._actors[entity] = actor
        return actor

    def candidates(self, *others: str | None) -> list[Actor]:
        """The latest people, those who are never far, `others` and the stranger."""
        actors = dict(islice(reversed(self._actors.items()), _REMEMBERED))
        for person in (self.narrator if self._first_person else self._protagonist, self._hero, *others):
            if person and person not in actors:
                actors[person] = self.actor(person)
        return [*actors.values(), self.stranger]

    def standing(self, actor: Actor) -> str:
        """Their place in the book and the chapter, as a sign."""
        return self._standings.get(actor.entity) or self._standings.setdefault(actor.entity, self._rank(actor.entity))

    def _rank(self, entity: str) -> str:
        if not entity:
            return "stranger"
        if entity == self.narrator and self._first_person:
            return "narrator"
        role = "protagonist" if entity == self._protagonist and not self._first_person else "other"
        return f"{role}_hero" if entity == self._hero else role if entity in self._named else f"{role}_unnamed"

    def beside(self, clause: Clause, start: int, stop: int) -> list[Clause]:
        """The clauses of its paragraph in a range, counted from it."""
        near = self.page.clauses[max(0, clause.index + start) : clause.index + stop]
        return [each for each in near if each.paragraph == clause.paragraph]

    def around(self, step: int) -> list[Clause]:
        """A paragraph before or after the one being read."""
        index = self.paragraph + step
        return self.paragraphs[index] if 0 <= index < len(self.paragraphs) else []
