"""Whom a system panel is about."""

import re

from storygate.reader.page import Clause, Page, characters

_PANEL_LINES = 30
_A_NAME = 4
_LONGEST_FIELD_LINE = 60


def named_in_panel(page: Page, clause: Clause, *, may_be_a_thing: bool) -> str:
    """The name that heads the panel. A level or a stat may also be a monster's or a sword's."""
    pattern = page.lexicon.pattern
    for earlier in reversed(page.clauses[max(0, clause.index - _PANEL_LINES) : clause.index + 1]):
        if not earlier.panel and (len(earlier.text) > _LONGEST_FIELD_LINE or not re.search("[：:]", earlier.text)):
            return earlier.text if may_be_a_thing and pattern("<figures.inspects>").search(earlier.text) else ""
        people = [each.entity for each in characters(earlier) if each.form == "name"]
        field = pattern(r"<figures.host>[：:] ?([\u3400-\u9fff·]{1,8})").search(earlier.text)
        if people and (field or len(earlier.text) < 6 or (earlier is clause and "来自" not in clause.text)):
            return people[0]
        if may_be_a_thing and not field and earlier is not clause:
            field = pattern(r"<figures.things>[：:] ?([^ ]{1,10})").search(earlier.text)
            about_a_thing = pattern("<figures.inspects>|<figures.things>(?:信息|面板|属性)").search(earlier.text)
            is_a_sentence = page.text.startswith(
                tuple("。！，" if len(earlier.text) > _A_NAME else "。！"), earlier.end
            )
            announces = pattern("<figures.announcements>|<figures.roles>").search(earlier.text)
            if about_a_thing or not (is_a_sentence or announces):
                field = field or re.fullmatch(r"([\u3400-\u9fff·]{2,8})(?:（.*）?)?", earlier.text)
        if field:
            return field[1]
        if "宿主" in earlier.text:
            break
    return ""
