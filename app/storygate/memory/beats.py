"""A chapter's sentences, each weighed by how much of the plot it carries."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import log
from typing import NamedTuple

from storygate.memory.episode_facts import LONGEST_FACT, Category
from storygate.memory.phrasing import phrase
from storygate.reader.page import Clause, Page
from storygate.reader.shared.gist import content
from storygate.story.bible import EntityKind
from storygate.story.book import Span
from storygate.story.claims import FACTUAL, Attribute, Claim, Telling
from storygate.story.threads import CLUE

_LONGEST = {"zh": 56, "en": 190}
_SHORTEST = {"zh": 9, "en": 30}
_CHANGES: dict[str, tuple[float, Category]] = {
    Attribute.ALIVE: (6, "events"),
    Attribute.FACTION: (3, "events"),
    Attribute.RANK: (3, "events"),
    Attribute.SKILL: (2, "events"),
    Attribute.EVENT: (6, "events"),
    Attribute.PLACE: (1, "events"),
    Attribute.FIGURE: (1, "events"),
    Attribute.REVEAL: (4, "reveals"),
    Attribute.HOLDER: (2.5, "items"),
    Attribute.INTACT: (4, "items"),
    Attribute.INJURY: (3.5, "injuries"),
    Attribute.PROMISE: (3, "promises"),
    CLUE: (2, "items"),
}
_SHOWN: dict[str, tuple[float, Category]] = {
    Attribute.REVEAL: (3, "reveals"),
    Attribute.LAW: (2, "reveals"),
    Attribute.USE: (1, "items"),
    Attribute.HOLDER: (1, "items"),
    Attribute.INJURY: (1, "injuries"),
}
_CUES: dict[str, tuple[float, Category]] = {
    "turns": (3, "events"),
    "deeds": (1.2, "events"),
    "reveals": (2.5, "reveals"),
    "wounds": (2, "injuries"),
    "vows": (2, "promises"),
}
_CREDIT = {Telling.NARRATED: 1.0, Telling.SPOKEN: 0.75, Telling.BACKSTORY: 0.7, Telling.REMEMBERED: 0.45}
_LEAST_CREDIT = 0.3


class Beat(NamedTuple):
    span: Span
    text: str
    brief: str
    """Short enough for a list of facts."""
    weight: float
    categories: dict[Category, float]
    """How surely it belongs in each list."""
    about: str
    """The entity whose state it changes."""
    entities: frozenset[str]
    words: frozenset[str]
    narrated: bool


@dataclass
class _Marks:
    """What has been found in one clause."""

    weight: float = 0
    categories: dict[Category, float] = field(default_factory=dict)
    about: tuple[float, str] = (0, "")

    def add(self, weight: float, category: Category, about: str = "") -> None:
        # A second sign in one clause mostly repeats the first.
        self.weight = max(self.weight, weight) + min(self.weight, weight) / 3
        self.categories[category] = max(weight, self.categories.get(category, 0))
        if about:
            self.about = max(self.about, (weight, about))


def beats_of(page: Page, title: str, claims: Sequence[Claim]) -> Iterator[Beat]:
    fame = _fame(page)
    marks = _marked(page, claims, fame)
    passages = list(_passages(page))
    topics = [content(page.lexicon, page.text[each[0].start : each[-1].end])[1] for each in passages]
    spread = Counter(word for words in topics for word in words)
    heading = content(page.lexicon, title.lower())[1]
    for index, (clauses, words) in enumerate(zip(passages, topics, strict=True)):
        own = [marks.get(clause.index) or _Marks() for clause in clauses]
        pulls = [each.weight + 0.3 * bool(clause.mentions) for each, clause in zip(own, clauses, strict=True)]
        ranked = sorted((each.weight for each in own), reverse=True)
        entities = _entities(page, clauses)
        central = sum(log(min(spread[word], 6)) for word in words) / (len(words) + 6)
        weight = ranked[0] + sum(ranked[1:3]) / 3 + _cast_weight(clauses, fame) + 1.5 * central
        # A title says what the chapter is for, and a serial's chapter ends on what matters next.
        weight += min(2.0, len(words & heading)) + 0.8 * (index >= len(passages) - 2)
        weight *= _clarity(page, clauses, clauses[pulls.index(max(pulls))], entities)
        categories: dict[Category, float] = {}
        for category, strength in (pair for each in own for pair in each.categories.items()):
            categories[category] = max(strength, categories.get(category, 0))
        about = max(each.about for each in own)[1]
        text = phrase(page, clauses, pulls, _LONGEST[page.lexicon.language], about)
        brief = text if len(text) <= LONGEST_FACT else phrase(page, clauses, pulls, LONGEST_FACT, about)
        span = page.span(clauses[0].start, clauses[-1].end)
        narrated = not clauses[0].quoted
        yield Beat(span, text, brief, weight, categories, about, entities | ({about} - {""}), words, narrated)


def _fame(page: Page) -> dict[str, float]:
    """How much each entity is mentioned, where the chapter's most mentioned has 1."""
    counts = Counter(mention.entity for clause in page.clauses for mention in clause.mentions)
    most = max(counts.values(), default=1)
    return {entity: count / most for entity, count in counts.items()}


def _passages(page: Page) -> Iterator[list[Clause]]:
    """Sentences of narration, and stretches of speech without the words that introduce them."""
    told = (clause for clause in page.clauses if clause.part in ("", "caption"))
    held: list[Clause] = []
    for _, group in groupby(told, lambda clause: (clause.sentence, clause.quoted)):
        clauses = list(group)
        if len(clauses) > 1 and _introduces_speech(page, clauses[-1]):
            clauses.pop()
        if held and _runs_on(page, held, clauses):
            held += clauses
        else:
            yield from [held] if held else []
            held = clauses
    yield from [held] if held else []


def _introduces_speech(page: Page, clause: Clause) -> bool:
    return not clause.quoted and page.text[clause.end : clause.end + 3].lstrip("：，,: ").startswith("“")


def _is_speech_tag(page: Page, clause: Clause) -> bool:
    """It goes on from a speech: said Ann, who had not slept."""
    return (
        clause.index > 0
        and page.clauses[clause.index - 1].quoted
        and page.clauses[clause.index - 1].sentence == clause.sentence
    )


def _runs_on(page: Page, held: list[Clause], following: list[Clause]) -> bool:
    last, first = held[-1], following[0]
    one_speech = last.quoted and first.quoted and not set(page.text[last.end : first.start]) & set("“”\n")
    return one_speech and following[-1].end - held[0].start < _LONGEST[page.lexicon.language]


def _marked(page: Page, claims: Sequence[Claim], fame: dict[str, float]) -> dict[int, _Marks]:
    marks: defaultdict[int, _Marks] = defaultdict(_Marks)
    for claim in claims:
        sign = (_CHANGES if claim.event else _SHOWN).get(claim.attribute)
        clause = page.clause_at(claim.span.start) if sign else None
        if sign and clause and _counts(claim):
            weight, category = sign
            about = claim.subject if weight > 1 or category != "events" else ""
            weight *= 1 if category in ("reveals", "promises") else _CREDIT[claim.telling]
            weight *= (1 if claim.sure else 0.7) * (0.8 + 0.7 * fame.get(claim.subject, 0))
            marks[clause.index].add(weight, category, about)
    idle = {at for start, end in page.lexicon.find("memory.idle", page.text) for at in range(start, end)}
    for name, (weight, category) in _CUES.items():
        cues = [(clause, start, page.text[start:end]) for clause, start, end in page.cues(f"memory.{name}")]
        uses = Counter(word for _, _, word in cues)
        for clause, start, word in cues:
            if start not in idle and (credit := _cue_credit(page, clause, start, category)):
                # In a chapter of battles, one more killing says little.
                rarity = uses[word] ** -0.25
                marks[clause.index].add(weight * credit * rarity, category if credit > _LEAST_CREDIT else "events")
    return marks


def _counts(claim: Claim) -> bool:
    if claim.attribute == Attribute.INJURY and claim.telling is Telling.SPOKEN:
        return False
    only_in_danger = claim.attribute == Attribute.ALIVE and claim.value is None
    return claim.attribute == Attribute.PROMISE or (claim.telling in FACTUAL and not only_in_danger)


def _cue_credit(page: Page, clause: Clause, start: int, category: Category) -> float:
    telling = page.telling_at(clause, start)
    if category == "promises":
        return float(telling in (Telling.NARRATED, Telling.SPOKEN, Telling.PLANNED))
    if category == "injuries":
        return 1 if telling is Telling.NARRATED and clause.subject else _LEAST_CREDIT
    if category == "reveals" and telling in FACTUAL:
        return 1
    return _CREDIT.get(telling, _LEAST_CREDIT)


def _entities(page: Page, clauses: list[Clause]) -> frozenset[str]:
    found = [mention.entity for clause in clauses for mention in clause.mentions]
    found += [who for clause in clauses for who in (clause.subject, clause.speaker) if who]
    return frozenset(entity for entity in found if entity in page.bible.by_id)


def _cast_weight(clauses: list[Clause], fame: dict[str, float]) -> float:
    """Two of the chapter's main people in one sentence, or one with a key item, are likely to be the plot."""
    mentioned = {each.entity: each.kind for clause in clauses for each in clause.mentions if each.sure}
    people = [0.3 + 0.7 * fame[who] for who, kind in mentioned.items() if kind is EntityKind.CHARACTER]
    kinds = set(mentioned.values())
    return sum(sorted(people)[-2:]) + 0.8 * (EntityKind.ITEM in kinds) + 0.3 * (EntityKind.LOCATION in kinds)


def _clarity(page: Page, clauses: list[Clause], chief: Clause, entities: frozenset[str]) -> float:
    """How well the passage can stand alone as something that happened."""
    lead = clauses[0]
    text = page.text[lead.start : clauses[-1].end]
    only_says_who = _introduces_speech(page, clauses[-1]) and len(text) < _SHORTEST[page.lexicon.language]
    if only_says_who or page.lexicon.find("memory.boilerplate", text):
        return 0
    clarity = min(1.0, len(text) / _SHORTEST[page.lexicon.language])
    if all(page.bible.kind_of(entity) is EntityKind.LOCATION for entity in entities):
        clarity *= 0.6
    end = page.sentence(chief)[-1].end
    if page.text[end : end + 1] in ("？", "?") or _introduces_speech(page, chief):
        clarity *= 0.55
    if not lead.quoted and (_is_speech_tag(page, lead) or (lead.subject and not lead.subject_sure)):
        clarity *= 0.7
    if lead.quoted and not page.script:
        clarity *= 0.85 if lead.speaker and lead.speaker_sure else 0.55
    return clarity * (0.6 if chief.telling in (Telling.DREAMED, Telling.REMEMBERED, Telling.SUPPOSED) else 1)
