"""Deaths that no word of the lexicon states: the body's signs in any wording, and a death that names nobody."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.life import Fate
from storygate.story.bible import EntityKind
from storygate.story.claims import Telling

_REACH = 12
"""How many clauses may lie between somebody's fall and a death that names nobody."""
_HEAD_OFF = (
    r"(?:的|那颗)?(?:一颗)?<life.heads>(?:[已便就经]|骨碌碌|咕噜噜|冲天)*"
    r"(?:滚(?!烫)|飞(?![快速])|落了?[地在到]|掉[了在到]|搬了?家|被?[挂悬])"
)
_PRONOUNCED = r"(?:[于在][^，。]{2,12})?(?:临床|脑|已经?)?死亡"
_GONE_AT = r"是(?:在)?[^，。]{0,8}<life.hours>[^，。]{0,5}(?:走|去|没|咽气|断气)的"
_OTHERS = r"<people.dependants>|<people.roles>|(?!人)<people.strangers>|<life.mortals>"


def told_in_other_words(page: Page) -> Iterator[Fate]:
    text, pattern = page.text, page.lexicon.pattern
    for clause, start, _ in page.cues("life.heads"):
        owner = page.before(clause, start)
        if owner and pattern(_HEAD_OFF).match(text, owner.end, clause.end):
            plain = text[start] != "脑" or "家" in clause.text  # A 脑袋 may only droop.
            yield Fate(clause, start, owner.entity, owner.sure, implied=not plain)
    for clause, start, end in page.cues("life.pronounces"):
        dead = page.after(clause, end)
        if dead and dead.start - end <= 2 and pattern(_PRONOUNCED).match(text, dead.end, clause.end):
            yield Fate(clause, start, dead.entity, dead.sure)
    for clause, _, _ in page.cues("life.hours"):
        dead = clause.subject_mention
        if dead and pattern(_GONE_AT).fullmatch(text, dead.end, clause.end) and _is_mourned(page, clause):
            yield Fate(clause, dead.end, dead.entity, dead.sure, implied=True)


def _is_mourned(page: Page, clause: Clause) -> bool:
    return bool(page.lexicon.find("life.deathbed", page.text[max(0, clause.start - 100) : clause.end + 150]))


def unclaimed(page: Page, cues: list[tuple[Clause, int]]) -> Iterator[Fate]:
    """A death that the grammar gave to nobody may be that of whoever was struck just before, and is seen no more."""
    told = [(clause, at) for clause, at in cues if clause.telling is Telling.NARRATED]
    if not told:
        return
    last_active = {
        person: clause.index
        for clause in page.clauses
        for person in (clause.speaker, clause.subject_mention and not clause.quoted and clause.subject)
    }
    for clause, at in told:
        stricken = _stricken(page, clause)
        if len(stricken) == 1 and last_active.get(person := stricken.pop(), 0) <= clause.index:
            yield Fate(clause, at, person, sure=False, likely=True)


def is_likely(page: Page, guess: Fate) -> bool:
    """Whether its own sentence shows them suffering, and has nobody else in it who might die."""
    clauses = [each for each in page.sentence(guess.clause) if each.index <= guess.clause.index]
    named = {each.entity for clause in clauses for each in clause.mentions if each.kind is EntityKind.CHARACTER}
    lead = page.text[clauses[0].start : guess.verb]
    pattern = page.lexicon.pattern
    return (
        named == {guess.person}
        and bool(pattern("<life.sufferings>").search(lead))
        and not pattern(_OTHERS).search(lead)
    )


def _stricken(page: Page, death: Clause) -> set[str]:
    """Those who fall or are struck shortly before, unless somebody outside the cast does too."""
    found = set()
    for clause in page.clauses[max(0, death.index - _REACH) : death.index + 1]:
        blow = page.lexicon.pattern("<life.strokes>").search(clause.text)
        if blow and clause.telling is Telling.NARRATED and death.paragraph - clause.paragraph <= 2:
            after = page.after(clause, clause.start + blow.end())
            struck = after if after and after.kind is EntityKind.CHARACTER else None
            stranger = page.lexicon.pattern(_OTHERS).search(clause.text, 0, blow.start()) and not clause.subject_mention
            found.add(struck.entity if struck else "" if stranger else clause.subject or "")
    return set() if "" in found else found
