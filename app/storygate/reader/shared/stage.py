"""Whom a mention means, and who else a doubtful one could mean."""

from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.body.owners import Owner
from storygate.story.bible import EntityKind

_CLAUSES_ON = 3


def as_owner(mention: Mention) -> Owner:
    return Owner(mention.entity, mention.sure, mention.form == "name")


def on_stage(page: Page, clause: Clause, back: int = 12) -> frozenset[str]:
    """Everyone who is mentioned or speaks in the scene, from some clauses back to just after this one."""
    around = page.clauses[max(0, clause.index - back) : clause.index + _CLAUSES_ON + 1]
    around = [other for other in around if other.scene == clause.scene]
    named = {each.entity for other in around for each in other.mentions if each.kind is EntityKind.CHARACTER}
    return frozenset(named.union(other.speaker for other in around if other.speaker))
