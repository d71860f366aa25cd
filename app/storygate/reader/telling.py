"""How each clause is told: as fact, or as a question, plan, simile, dream, memory or rumour."""

from storygate.reader.page import Clause, Page
from storygate.story.claims import FACTUAL, Telling

_TELLINGS = {
    "condition": Telling.SUPPOSED,
    "belief": Telling.SUPPOSED,
    "simile": Telling.SUPPOSED,
    "plan": Telling.PLANNED,
    "dream": Telling.DREAMED,
    "memory": Telling.REMEMBERED,
    "past": Telling.BACKSTORY,
    "rumour": Telling.RUMOURED,
    "lie": Telling.DENIED,
}
_CLAUSE_ONLY = frozenset({"simile"})


def mark_tellings(page: Page) -> None:
    meanings = page.lexicon.meanings("telling.cues")
    closed_simile = page.lexicon.pattern(page.lexicon.data("telling.patterns.closed_simile"))
    for clause, start, end in page.cues("telling.cues"):
        cue = meanings[page.text[start:end]]
        if cue == "none" or (cue == "simile" and closed_simile.match(page.text, end, clause.end)):
            continue
        if _tell(clause, _TELLINGS[cue]):
            clause.told_from = start if cue != "past" else 0
        if cue not in _CLAUSE_ONLY:
            for later in _rest_of_sentence(page, clause):
                _tell(later, _TELLINGS[cue])
    for clause, _ in page.matches(page.lexicon.data("telling.patterns.question")):
        _tell(clause, Telling.SUPPOSED)
    media = page.lexicon.meanings("telling.media")
    for clause, start, end in page.cues("telling.media"):
        for each in page.sentence(clause):
            each.medium = media[page.text[start:end]]


def _tell(clause: Clause, telling: Telling) -> bool:
    """What is already unreal stays so: a memory within a dream is a dream."""
    if clause.telling not in FACTUAL or (clause.telling is Telling.REMEMBERED and telling in FACTUAL):
        return False
    clause.telling = Telling.REMEMBERED if clause.quoted and telling is Telling.BACKSTORY else telling
    return True


def _rest_of_sentence(page: Page, clause: Clause) -> list[Clause]:
    present = page.lexicon.pattern(page.lexicon.data("telling.patterns.back_to_now"))
    rest = []
    for later in page.clauses[clause.index + 1 : clause.index + 12]:
        if later.sentence != clause.sentence or (clause.quoted and not later.quoted) or present.match(later.text):
            break
        rest.append(later)
    return rest
