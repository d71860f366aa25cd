"""Numbers in Chinese prose, scripts and system panels."""

import re
from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.figures import Number, among_neighbours, figure_claim, sentence_around, unlabelled_drifts
from storygate.reader.shared.reckonings import reckonings
from storygate.reader.zh.facts.figures.heads import head_counts
from storygate.reader.zh.facts.figures.labels import Labels
from storygate.reader.zh.facts.figures.roles import marks_of, panel_term, role_of, verb_before
from storygate.reader.zh.facts.figures.scan import numbers
from storygate.reader.zh.facts.figures.wording import Wording
from storygate.story.claims import FACTUAL, Claim, Telling
from storygate.story.figures import DRIFT, OFFERED, PAID_OUT, POINTS, RATING, UNKNOWN, Figure, Mark, Nature, Role

_BARE_MONEY = 500
_LOWEST_BARE = 10


def extract(page: Page) -> Iterator[Claim]:
    found = list(numbers(page))
    reader = _Figures(page, found)
    claims = [reader.read(number) for number in found]
    yield from among_neighbours([claim for claim in claims if claim])
    # A bare 一万五 has been given its unit by now.
    read = [pair for pair in zip(found, claims, strict=True) if not pair[0].unsummed]
    yield from reckonings(
        page,
        [
            each._replace(unit=claim.detail.unit) if claim and not each.unit and claim.detail.unit != UNKNOWN else each
            for each, claim in read
        ],
    )
    yield from head_counts(page, found)
    yield from _drifts(page, {number.clause.index for number, _ in read}, reader.labels)


class _Figures:
    """Reads a page's numbers in order, since one may lean on the one before."""

    def __init__(self, page: Page, found: list[Number]) -> None:
        self.labels = Labels(page)
        self._page = page
        self._wording = Wording(page, found)
        self._previous: tuple[Clause, Claim] | None = None

    def read(self, number: Number) -> Claim | None:
        page, clause = self._page, number.clause
        if self._is_no_figure(number):
            return None
        if number.unsummed:
            return self._unsummed(number)
        panel = self.labels.in_panel(number)
        label, nature = self.labels.of(number, panel)
        role, marks = role_of(page, number, label, panel)
        clauses = sentence_around(page, clause)
        term = panel_term(page, number, label, role) if panel and label else number.term or _term(page, number, clauses)
        figure = Figure(number.amount, _unit(page, number, term, nature), role, term=term, nature=nature, marks=marks)
        if not label and role is not Role.STATED:
            figure, label = self._understood(number, figure)
        is_article = number.amount.high == 1 and role is Role.STATED and not number.term
        if not figure.unit:
            return self._unsummed(number._replace(unit=UNKNOWN)) if number.amount.low >= _LOWEST_BARE else None
        if is_article and figure.unit not in page.lexicon.words("figures.money"):
            return None
        if not number.unit and not label:
            figure = figure._replace(marks=figure.marks | Mark.BARE)
        owner, owned = self.labels.owner(number, label, panel)
        if number.term and re.search("[把将给带领送][他她]", clause.text):
            # It is the room of whoever is shown to it.
            owned = False
        if owned and verb_before(page, number)[0] != "awarded":
            figure = figure._replace(marks=figure.marks | Mark.OWNED)
        claim = figure_claim(page, number, self._in_context(number, figure, clauses, panel), owner, label)
        # A panel is the system's word, and 从昨天的七十涨到九十 is about today.
        if (clause.panel and claim.telling is Telling.SPOKEN) or (
            label and "从昨" in clause.text and not clause.quoted
        ):
            claim = claim._replace(telling=Telling.NARRATED)
        self._previous = clause, claim
        return claim

    def _unsummed(self, number: Number) -> Claim:
        clauses = sentence_around(self._page, number.clause)
        role = (
            Role.LEFT
            if self._page.lexicon.pattern("(?:<figures.roles.left>|还有|还[差得要需])$").search(number.before)
            else Role.STATED
        )
        is_a_span = number.unit in self._page.lexicon.data("figures.spans")
        term = _span_term(self._page, number) if is_a_span else _term(self._page, number, clauses)
        marks = Mark.UNSUMMED | (Mark.BARE if number.unit == UNKNOWN else Mark.NONE)
        figure = Figure(number.amount, number.unit, role, term=term, marks=marks)
        return figure_claim(self._page, number, self._in_context(number, figure, clauses, number.clause.panel), "", "")

    def _is_no_figure(self, number: Number) -> bool:
        """Most small numerals with no classifier are parts of words: 三思, 四周. One after a slash is a limit."""
        in_a_word = not number.unit and number.amount.high < _LOWEST_BARE and number.head != ""
        return number.before.endswith("/") or (in_a_word and not number.clause.panel and not self.labels.seen)

    def _understood(self, number: Number, figure: Figure) -> tuple[Figure, str]:
        """The unit and the label go without saying the second time: 付掉三百文，还剩八百."""
        if self._previous is None or self._previous[0].paragraph != number.clause.paragraph:
            return figure, ""
        clause, claim = self._previous
        earlier: Figure = claim.detail
        only_classifier = self._page.text[number.end : number.stop].strip() in ("块", "枚", "颗", "个")
        coins = only_classifier and earlier.unit.endswith(("石", "币"))
        if (coins or not number.unit) and not number.head:
            figure = figure._replace(unit=earlier.unit)
        alike = figure.unit == earlier.unit and number.head in ("", "人")
        if earlier.nature and alike and clause.sentence == number.clause.sentence:
            return figure._replace(nature=earlier.nature), claim.slot
        return figure, ""

    def _in_context(self, number: Number, figure: Figure, clauses: list[Clause], panel: bool) -> Figure:
        page, lexicon = self._page, self._page.lexicon
        marks = figure.marks | marks_of(page, number, page.text[clauses[0].start : number.clause.end])
        if panel:
            marks = _in_a_panel(marks, figure.term)
        if figure.term in lexicon.words("figures.passing") and lexicon.pattern("<figures.present>").search(
            number.before
        ):
            marks |= Mark.OTHER
        if panel and lexicon.pattern("<figures.adjusted>").search(page.text, clauses[0].start, clauses[-1].end):
            marks |= Mark.OTHER
        return figure._replace(
            numeral=page.original[number.start : number.end],
            head=number.head,
            marks=marks,
            setting=self._wording.setting(number, clauses),
            paragraph=number.clause.paragraph,
            counted=_counted(page, number),
            measured=figure.unit in lexicon.words("figures.measures"),
        )


def _in_a_panel(marks: Mark, term: str) -> Mark:
    if term in (OFFERED, RATING):
        return marks | Mark.PANEL | Mark.PERHAPS
    return (marks & ~Mark.PERHAPS if term == PAID_OUT else marks) | Mark.PANEL


def _counted(page: Page, number: Number) -> str:
    if number.head == "人" and (group := page.lexicon.pattern("(<figures.groups>).{0,4}$").search(number.before)):
        return group[1]
    plain = number.head in page.lexicon.words("figures.plain_heads") or number.head.startswith(("银子", "银两"))
    return "" if plain else number.head


def _unit(page: Page, number: Number, term: str, nature: Nature | None) -> str:
    if nature in (Nature.POINTS, Nature.STAT, Nature.GAUGE, Nature.PROGRESS, Nature.SCORE):
        return POINTS
    if number.unit:
        return number.unit
    if nature is Nature.COUNTER:
        return "个"
    if units := page.lexicon.data("figures.measured_terms").get(term):
        return str(units.split()[0])
    if term or nature is Nature.MONEY:
        return "元" if number.amount.low >= 10 else ""
    if number.head and page.lexicon.pattern("<figures.counted_bare>").search(number.head):
        return "个"
    numeral = page.text[number.start : number.end]
    return "元" if number.amount.low >= _BARE_MONEY and len(numeral) > 1 and set(numeral) & set("百千万亿") else ""


def _term(page: Page, number: Number, clauses: list[Clause]) -> str:
    """The fixed figure that the number gives, named beside it or, where it stands alone, in the clause before."""
    pattern = page.lexicon.pattern("<figures.terms>")
    if number.unit and number.unit not in page.lexicon.words("figures.term_units"):
        return ""
    named = pattern.search(number.after[:6]) or next(reversed(list(pattern.finditer(number.before))), None)
    if not named and len(number.before) < 6 and number.clause is not clauses[0]:
        earlier = page.clauses[number.clause.index - 1].text
        named = (
            None
            if next(iter(page.lexicon.pattern(r"\d|[十百千万]").findall(earlier)), None)
            else pattern.search(earlier)
        )
    term = page.lexicon.meanings("figures.terms")[named[0]] if named else ""
    units = page.lexicon.data("figures.measured_terms")
    fits = number.unit in units[term].split() if term in units else number.unit not in " ".join(units.values()).split()
    return term if fits or not number.unit else ""


def _span_term(page: Page, number: Number) -> str:
    """What has lasted that long."""
    if number.head and page.lexicon.pattern("<figures.tenures>").match(number.head):
        return page.lexicon.meanings("figures.span_terms").get(number.head[-1], number.head[-1])
    named = page.lexicon.pattern("<figures.span_terms>").search(number.before + " " + number.after)
    return page.lexicon.meanings("figures.span_terms")[named[0]] if named else ""


def _drifts(page: Page, numbered: set[int], labels: Labels) -> Iterator[Claim]:
    """Changes that are told with no number, after which a ledger cannot be added up."""
    natures = page.lexicon.meanings("figures.ledgers")
    for direction, name in ((1, "figures.drifts.up"), (-1, "figures.drifts.down")):
        for clause, start, end in page.cues(name):
            if clause.index not in numbered and clause.telling in FACTUAL:
                nearby = page.text[max(0, start - 16) : end + 8]
                named = {nearby[first:last] for first, last in page.lexicon.find("figures.ledgers", nearby)}
                named |= {label for label in labels.seen if label not in natures and label in nearby}
                if page.text[start:end] in page.lexicon.words("figures.followers_lost"):
                    named.update(page.lexicon.ordered("figures.followers"))
                yield from (page.claim(clause, DRIFT, "", direction, slot=label) for label in sorted(named))
    yield from unlabelled_drifts(page, numbered)
