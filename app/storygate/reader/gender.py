"""Who is "he" and who is "she": from the bible, from titles and names, and from how the chapter goes on about them."""

from collections import Counter
from typing import Literal, TypeAlias

from storygate.reader.lexicon import Lexicon
from storygate.reader.normal import normalised
from storygate.reader.page import Mention, Page
from storygate.story.bible import Bible, Entity, EntityKind

Gender: TypeAlias = Literal["male", "female"]
_STATED, _TITLED, _NAMED = 10_000, 100, 1.5
_SIGNS = {"he": 1, "she": -1}


def leanings(bible: Bible, lexicon: Lexicon) -> dict[str, float]:
    """Above zero for a man, below for a woman."""
    return {entity.id: _leaning(entity, lexicon) for entity in bible.of_kind(EntityKind.CHARACTER)}


def _leaning(entity: Entity, lexicon: Lexicon) -> float:
    if entity.gender:
        return _STATED if entity.gender == "male" else -_STATED
    spellings = [normalised(spelling, lexicon.language) for spelling in entity.spellings]
    for table, weight in (("titles", _TITLED), ("given_names", _NAMED)):
        # A Chinese surname says nothing, and nor does the owner in "Ann's father".
        names = [name[1:] if lexicon.language == "zh" and weight == _NAMED else name for name in spellings]
        meanings = lexicon.meanings(f"people.{table}")
        signs = {
            meanings[name[slice(*found[-1])]] for name in names if (found := lexicon.find(f"people.{table}", name))
        }
        if len(signs) == 1:
            return weight if "male" in signs else -weight
    return 0


def genders(page: Page, known: dict[str, float]) -> dict[str, Gender]:
    """A pronoun votes for the one character named before it in its paragraph's narration."""
    votes: Counter[str] = Counter()
    paragraph = -1
    named: set[str] = set()
    seen: set[str] = set()
    for clause in page.clauses:
        if clause.quoted or not clause.mentions:
            continue
        if clause.paragraph != paragraph:
            paragraph, named = clause.paragraph, set()
        for mention in clause.mentions:
            if mention.form == "name" and mention.kind is EntityKind.CHARACTER:
                named.add(mention.entity)
                seen.add(mention.entity)
            elif len(named) == 1 and mention.entity in _SIGNS and _refers_back(page, mention, clause.start):
                votes[next(iter(named))] += _SIGNS[mention.entity]
    scores = {entity: known.get(entity, 0) + votes[entity] for entity in seen | known.keys()}
    return {entity: "male" if score > 0 else "female" for entity, score in scores.items() if entity and score}


def _refers_back(page: Page, pronoun: Mention, clause_start: int) -> bool:
    if page.lexicon.language == "en":
        return page.text[pronoun.start : pronoun.end] != "him" and not page.lexicon.pattern(
            r"her(?![ ](?!<prose.prepositions>\b|a\b|the\b|and\b))"
        ).match(page.text, pronoun.start)
    return pronoun.start - clause_start <= 1 and page.text[pronoun.start - 1 : pronoun.start] not in tuple(
        "把给对向朝替让叫问看将被跟和"
    )
