"""Who is there: in a clause, around it, and in the chapter."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.story.bible import EntityKind
from storygate.story.claims import Telling

_CLAUSES_ON = 3


def on_stage(page: Page, clause: Clause, back: int = 12) -> frozenset[str]:
    """Everyone who is mentioned or speaks in the scene, from some clauses back to just after this one."""
    around = page.clauses[max(0, clause.index - back) : clause.index + _CLAUSES_ON + 1]
    around = [other for other in around if other.scene == clause.scene]
    named = {each.entity for other in around for each in characters(other)}
    return frozenset(named.union(other.speaker for other in around if other.speaker))


def actor(clause: Clause) -> str | None:
    """Whoever acts or speaks in the clause, in person and in the present."""
    if clause.medium or clause.part:
        return None
    if clause.quoted:
        return clause.speaker if clause.telling not in (Telling.REMEMBERED, Telling.DREAMED) else None
    return clause.subject if clause.telling is Telling.NARRATED else None


def actors_around(page: Page, clause: Clause) -> frozenset[str]:
    around = page.clauses[max(0, clause.index - 25) : clause.index + 10]
    return frozenset(person for each in around if each.scene == clause.scene and (person := actor(each)))


def partners(page: Page, clause: Clause) -> Iterator[Mention]:
    """Who does it with the subject: 甲和乙, 甲带着乙."""
    last = clause.subject_mention
    for mention in clause.mentions if last else ():
        if last and mention.kind is EntityKind.CHARACTER and mention.start > last.start:
            if page.text[last.end : mention.start].strip() not in page.lexicon.words("places.around.partners"):
                return
            last = mention
            yield mention


def narrator_of(page: Page) -> str | None:
    return next((entity.id for entity in page.bible.by_id.values() if entity.narrator), None)
