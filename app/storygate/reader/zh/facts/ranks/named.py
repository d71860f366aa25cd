"""Finds the ranks on a Chinese page, each with its stage."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from storygate.reader.page import Clause, Page
from storygate.reader.shared.ladders import Step, steps_on
from storygate.story.numerals import parse_number
from storygate.story.ranks import Rung

_LEVEL = re.compile(
    r"(?=[Ll \d一二三四五六七八九十])(?:[Ll][Vv]\.? ?(\d{1,4})|(?:(?<=等级[：:])|(?<=等级)) ?(\d{1,4})级?|"
    r"(?<![\d第级])(\d{1,3}|[一二三四五六七八九十]{1,3})[级品星环](?!一级|台阶|石阶|楼梯|阶梯|风|地震|路))"
)
_CALLING = re.compile(r"(?:(?![的了是])[\u3400-\u9fff]){1,3}?[师者士匠工]")
_LAYER = r"第?([一二三四五六七八九十\d]{1,3})[层重星段阶转级品]天?"
_STAGE = rf"<ranks.realm_suffixes>?的?(?:{_LAYER}<ranks.phases>?|(<ranks.phases>))?"
_STAGE_BEFORE = re.compile(r"([一二三四五六七八九\d])[星段]$|(副)$")
_DEPARTMENT = "(<ranks.departments>)[部科处组]?的?$"
_GRADES = "官品"
_OF_OFFICE = re.compile("[正从].品|官|大员|顶戴|诰命")
"""Other grades may run either way."""
HAS_A_DEPUTY = ("长", "理", "监", "裁", "任")
REACH = 24


class Named(NamedTuple):
    """A rank as it stands in the text, with its stage."""

    clause: Clause
    start: int
    end: int
    step: Step
    rung: Rung
    before: str
    after: str

    def having(self, **changes: bool | None) -> "Named":
        return self._replace(rung=self.rung._replace(**changes))  # type: ignore[arg-type]


def ranks_on(page: Page) -> list[Named]:
    steps = list(steps_on(page))
    taken = {offset for _, start, end, _ in steps for offset in (start - 2, *range(start, end + 1))}
    return [_named(page, *each) for each in (*steps, *_levels(page, taken))]


def _levels(page: Page, taken: set[int]) -> Iterator[tuple[Clause, int, int, Step]]:
    """Numbered ranks. Each calling has a ladder of its own: 三级炼丹师 is not Lv.3."""
    for match in _LEVEL.finditer(page.text):
        clause, level = page.clause_at(match.start()), int(parse_number(match[1] or match[2] or match[3]) or 0)
        if not clause or not level or (match.start() in taken and match[0][-1] != "品"):
            continue
        name = match[0].strip()
        if calling := _CALLING.match(page.text, match.end()):
            yield clause, match.start(), calling.end(), Step(calling[0], level, name, steady=True)
        elif name[-1] == "品" and _OF_OFFICE.search(page.text, max(0, match.start() - 4), match.end() + 6):
            yield clause, *match.span(), Step(_GRADES, -level, name, steady=True)
        elif name[-1] not in "星环品":
            yield clause, *match.span(), Step("等级", level, name, steady=False)


def _named(page: Page, clause: Clause, start: int, end: int, step: Step) -> Named:
    lexicon = page.lexicon
    rung = Rung(step.index_, steady=step.steady)
    stage = lexicon.pattern(_STAGE).match(page.text, end, max(end, clause.end))
    if stage and stage[1]:
        rung, end = rung._replace(stage=int(parse_number(stage[1]) or 0), scale="layer"), stage.end()
    elif stage and stage[2]:
        rung, end = rung._replace(stage=int(lexicon.meanings("ranks.phases")[stage[2]]), scale="phase"), stage.end()
    elif stage:
        end += len(stage[0].removesuffix("的"))
    if lead := _STAGE_BEFORE.search(page.text[max(clause.start, start - 2) : start]):
        rung, start = rung._replace(stage=int(parse_number(lead[1] or "0") or 0), scale="layer"), start - len(lead[0])
    elif step.name.endswith(HAS_A_DEPUTY):
        rung = rung._replace(stage=1, scale="layer")
    if field := lexicon.pattern(_DEPARTMENT).search(page.text, max(clause.start, start - 6), start):
        rung, start = rung._replace(department=lexicon.meanings("ranks.departments")[field[1]]), field.start()
    before = page.text[max(clause.start, start - REACH) : start]
    return Named(clause, start, end, step, rung, before, page.text[end : min(clause.end, end + REACH)])
