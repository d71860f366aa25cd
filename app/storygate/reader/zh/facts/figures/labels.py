"""Which ledger a number belongs to, and whose it is."""

import re

from storygate.reader.page import Page, characters
from storygate.reader.shared.figures import Number
from storygate.reader.zh.facts.figures.scan import ALLOTTED, content_runs, names_a_figure
from storygate.reader.zh.panels import named_in_panel
from storygate.story.figures import POINTS, SERIAL, Nature

_FIELD = re.compile(r"([\u3400-\u9fffA-Za-z]{1,12})[ ]?(?:[：:=][ ]?[+＋\-－]?|[+＋\-－×xX*])[ ]?$")
_COINED = re.compile(r"[\u3400-\u9fff]{2}[值点币]")
_LINK = r"(?:<figures.roles>|<figures.about_before>|<figures.over>|<figures.label_links>|[：: +×xX*\-]){0,8}$"
_FIELD_END = r"(?:<figures.roles>|[为是了已：:= +＋\-－×xX*]){0,6}$"
_LEDGER_UNITS = ("", POINTS, "个", "元", "两", "次")
_GOAL = re.compile(r" ?/ ?(\d{2,9}万?)")
_PROGRESS = "(?:任务进度|当前进度|完成进度|【进度|已完成)[：: ]?$|任务.{0,9}（$"


class Labels:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._lexicon = page.lexicon
        self._natures = page.lexicon.meanings("figures.ledgers")
        self.seen: dict[str, Nature] = {}
        """The labels met so far on the page."""

    def in_panel(self, number: Number) -> bool:
        """In brackets, or a line of a stat box that has none."""
        if number.clause.panel:
            return True
        field = None if self._page.script else _FIELD.fullmatch(number.before.strip())
        return field is not None and len(number.after) < 8 and self._known(field[1]) != ""

    def of(self, number: Number, panel: bool) -> tuple[str, Nature | None]:
        goal = _GOAL.match(number.after) if panel else None
        if goal and self._lexicon.pattern(_PROGRESS).search(self._page.text, max(0, number.start - 12), number.start):
            return f"进度/{goal[1]}", Nature.PROGRESS
        label = "" if number.unit == SERIAL else self._following(number) or self._preceding(number, panel)
        if not label:
            return "", None
        if "累计" in number.before and not label.startswith("累计"):
            spent = self._lexicon.pattern("<figures.roles.spent>").search(number.before)
            label = "累计" + (spent[0] if spent else "") + label
        nature = self._nature(label, number)
        label = self._lexicon.pattern("(?<=..)(?<!次)<figures.label_suffixes>$").sub("", label)
        self.seen[label] = nature
        return label, nature

    def owner(self, number: Number, label: str, panel: bool) -> tuple[str, bool]:
        """And whether the text says so."""
        clause = number.clause
        if panel and (not clause.mentions or "来自" in clause.text):
            named = named_in_panel(
                self._page, clause, may_be_a_thing=self.seen.get(label) in (Nature.STAT, Nature.GAUGE, Nature.SCORE)
            )
            return named or self._page.main_character, bool(named)
        people = [each for each in characters(clause) if each.end <= number.start]
        if possessor := re.search(rf"([\u3400-\u9fff]{{1,3}})的{re.escape(label)}", clause.text) if label else None:
            at = clause.start + possessor.end(1)
            named = next((each.entity for each in clause.mentions if each.end == at), "")
            if named or not self._lexicon.pattern("(?:<figures.own>|[他她我你们上里天])$").search(possessor[1]):
                return named or possessor[1], True
        if self._lexicon.pattern("<figures.others>").search(number.before):
            return number.before, True
        if people and not self._page.text.startswith("们", people[-1].start + 1):
            # It is the room of whoever is shown to it.
            is_shown = bool(number.term and re.search("[把将给带领送][他她]", clause.text))
            return (clause.subject if clause.subject_mention and clause.subject else people[-1].entity), not is_shown
        return (clause.speaker if clause.quoted else clause.subject) or self._page.main_character, False

    def _following(self, number: Number) -> str:
        if number.unit in self._natures:
            return number.unit
        if allotted := self._lexicon.pattern(ALLOTTED).match(number.after):
            return allotted[1]
        if number.unit not in _LEDGER_UNITS:
            return ""
        if number.head in self._natures:
            return number.head
        coined = _COINED.match(number.after.lstrip())
        return coined[0] if coined and self._known(coined[0]) == coined[0] else ""

    def _preceding(self, number: Number, panel: bool) -> str:
        if panel and (field := self._field(number)) is not None:
            return field
        if number.unit not in _LEDGER_UNITS or (number.head not in ("", "人", "银子") and not number.unit):
            return ""
        before = number.before
        link = self._lexicon.pattern(_LINK).search(before)
        stem = before[: link.start()] if link else before
        if not stem and before and not number.head and number.unit in ("", POINTS, "元", "两"):
            # 他看了眼积分，还有八百。
            previous = self._page.clauses[max(0, number.clause.index - 1)]
            stem = previous.text if previous.sentence == number.clause.sentence else ""
        counter = self._lexicon.pattern("(<figures.ledgers.counter>)(?:数|量|总数).{0,6}$").search(before)
        if counter and number.head in ("", "人"):
            return counter[1]
        return self._known(before) or self._known(stem) or ("余额" if "余额" in before else "")

    def _field(self, number: Number) -> str | None:
        """The label of a line in a panel: "" for one that is no ledger, and None where there is no label."""
        pattern, before = self._lexicon.pattern, number.before
        stem = (
            before.rstrip("：: ")
            if names_a_figure(self._lexicon, before)
            else pattern(_FIELD_END).sub("", before, count=1)
        )
        field = re.split(r"[^\u3400-\u9fffA-Za-z]", stem)[-1]
        for person in characters(number.clause):
            field = field.removeprefix(self._page.text[person.start : person.end])
        field = (
            pattern("^.{0,4}?(?:<figures.roles.gained>|<figures.roles.spent>)(?<=..)(?=..)").sub("", field)
            if "累计" not in field
            else field
        )
        field = pattern("^(?:<figures.label_prefixes>(?=..))+").sub("", field)
        if pattern("(?:<figures.not_labels>|[Ll][Vv])$").search(field) or field in self._lexicon.words(
            "figures.label_prefixes"
        ):
            return ""
        if _FIELD.search(before) and 2 <= len(field) <= 6:
            # 回春丹：300点 is a price, and 马匹：八匹 a count.
            is_a_ledger = (
                not number.unit or self._known(field) or field[-1] in "点值分币" or before.rstrip()[-1] not in "：:"
            )
            return field if is_a_ledger else ""
        bare = not number.unit and not number.head and 2 <= len(field) <= 3
        return field if bare and content_runs(field, self._lexicon) == [field] else None

    def _known(self, text: str) -> str:
        """The label that the text ends with."""
        for length in range(min(6, len(text)), 1, -1):
            if text[-length:] in self._natures or text[-length:] in self.seen:
                return text[-length:]
        coined = text[-3:]
        plain = _COINED.fullmatch(coined) and content_runs(coined, self._lexicon) == [coined]
        return coined if plain and not coined.endswith(self._lexicon.ordered("figures.not_coined")) else ""

    def _nature(self, label: str, number: Number) -> Nature:
        if label.startswith(("累计", "历史", "总")):
            return Nature.COUNTER
        listed = self._lexicon.pattern("(<figures.ledgers>)<figures.label_suffixes>?$").search(label)
        if listed:
            return Nature(self._natures[listed[1]])
        if label in self.seen:
            return self.seen[label]
        if number.after.startswith("/"):
            return Nature.GAUGE
        return Nature.POINTS if label.endswith(("点", "币", "分")) else Nature.SCORE
