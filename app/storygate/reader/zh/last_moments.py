"""Deaths that no word of the lexicon states: a fallen head, a doctor's word, the hour of a passing."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.life import Fate

_HEAD_OFF = (
    r"(?:的|那颗)?(?:一颗)?<life.heads>(?:[已便就经]|骨碌碌|咕噜噜|冲天)*"
    r"(?:滚(?!烫)|飞(?![快速])|落了?[地在到]|掉[了在到]|搬了?家|被?[挂悬])"
)
_PRONOUNCED = r"(?:[于在][^，。]{2,12})?(?:临床|脑|已经?)?死亡"
_GONE_AT = r"是(?:在)?[^，。]{0,8}<life.hours>[^，。]{0,5}(?:走|去|没|咽气|断气)的"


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
