"""Whom a verb of coming, going or staying is about."""

import re
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.places.grammar import Grammar, Move
from storygate.reader.shared.sketch import Sketch
from storygate.reader.shared.stage import partners
from storygate.reader.shared.surroundings import named_earlier
from storygate.story.bible import EntityKind


class Moved(NamedTuple):
    move: Move
    drawn: Sketch
    match: re.Match[str]
    place: str | None


def movers(page: Page, grammar: Grammar, clause: Clause, moved: Moved) -> dict[str, bool]:
    """Each of them, and whether that is sure."""
    move, drawn, match, _ = moved
    if match.groupdict().get("who"):
        # One who shuts themselves in can walk out again.
        if drawn.words(page, match, "who").lower() in page.lexicon.words("places.around.oneself"):
            return {}
        return {each.entity: each.sure for each in drawn.named(match, "who") if each.kind is EntityKind.CHARACTER}
    earlier = None if clause.subject_mention else named_earlier(page, clause, EntityKind.CHARACTER)
    if earlier and page.lexicon.pattern("(?:的|'s | )?<people.dependants>").match(page.text, earlier.end):
        return {}  # 他儿子在洛阳，过年才回来
    if earlier and move is Move.CONFINE:
        return {earlier.entity: earlier.sure}  # In 将甲拿下，押入死牢 the object runs on.
    if move is Move.STAY and _follows_a_reply(page, clause):
        return {}
    if clause.subject and not (clause.subject_sure or _is_in_view(page, grammar, clause)):
        return {}
    if clause.subject:
        return {clause.subject: clause.subject_sure} | {each.entity: each.sure for each in partners(page, clause)}
    before = page.previous(clause)
    lead = drawn.text[: match.start("verb")]
    if not (before and before.subject):
        return {}
    if page.lexicon.find("places.around.forced", lead):
        return {before.subject: before.subject_sure}
    return {before.subject: False} if 0 < len(lead) <= grammar.reach // 15 else {}


def _follows_a_reply(page: Page, clause: Clause) -> bool:
    """In 甲说行，留下看家 the reply runs on, and tells somebody else to stay."""
    before = page.previous(clause)
    if clause.subject_mention or not before:
        return False
    return page.lexicon.language == "zh" and bool(
        page.lexicon.pattern("[说答]不?(?:能|行|可以|准|用)$").search(before.text)
    )


def _is_in_view(page: Page, grammar: Grammar, clause: Clause) -> bool:
    """Whether the guessed subject speaks, or was named a few sentences ago at most."""
    recent = (each for part in page.between(clause.start - 3 * grammar.reach, clause.end) for each in part.mentions)
    return clause.quoted or any(each.entity == clause.subject and each.form == "name" for each in recent)
