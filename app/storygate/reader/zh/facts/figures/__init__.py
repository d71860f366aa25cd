"""Numbers in Chinese prose, scripts and system panels."""

from collections import deque
from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.figures import Number, among_neighbours, figure_claim, unlabelled_drifts
from storygate.reader.shared.reckonings import reckonings
from storygate.reader.shared.surroundings import sentence_around
from storygate.reader.zh.facts.figures.heads import head_counts
from storygate.reader.zh.facts.figures.labels import Labels
from storygate.reader.zh.facts.figures.roles import marks_of, role_of, verb_before
from storygate.reader.zh.facts.figures.scan import numbers
from storygate.reader.zh.facts.figures.terms import listed_ware, panel_term, term_of
from storygate.reader.zh.facts.figures.units import Units
from storygate.reader.zh.facts.figures.wording import Wording
from storygate.story.claims import FACTUAL, Claim, Telling
from storygate.story.figures import DRIFT, LISTED, OFFERED, PAID_OUT, RATING, UNKNOWN, Figure, Mark, Role

_TO_GO = "(?:<figures.roles.left>|还有|还[差得要需])$"
_REMEMBERED = 4
_VAGUE = 2
_LOWEST_BARE = 10


def extract(page: Page) -> Iterator[Claim]:
    found = list(numbers(page))
    reader = _Figures(page, found)
    claims = [reader.read(number) for number in found]
    yield from among_neighbours([claim for claim in claims if claim])
    read = [(number, claim) for number, claim in zip(found, claims, strict=True) if not number.unsummed]
    # A bare 一万五 has been given its unit by now.
    counted = [
        number._replace(unit=claim.detail.unit) if claim and not number.unit else number for number, claim in read
    ]
    yield from reckonings(page, counted)
    yield from head_counts(page, found)
    posted = {number.clause.index for number, claim in read if claim and claim.detail.nature}
    yield from _drifts(page, posted, reader.labels)
    yield from unlabelled_drifts(page, {number.clause.index for number, claim in read if claim})


class _Figures:
    """Reads a page's numbers in order, since one may lean on the one before."""

    def __init__(self, page: Page, found: list[Number]) -> None:
        self.labels = Labels(page)
        self._page = page
        self._wording = Wording(page, found)
        self._units = Units(page, found)
        self._paragraph: deque[Claim] = deque(maxlen=_REMEMBERED)

    def read(self, number: Number) -> Claim | None:
        page, clause = self._page, number.clause
        if self._is_no_figure(number):
            return None
        if self._paragraph and self._paragraph[-1].detail.paragraph != clause.paragraph:
            self._paragraph.clear()
        if number.unsummed:
            return self._unsummed(number, number.unit)
        panel = self.labels.in_panel(number)
        label, nature = self.labels.of(number, panel)
        role, marks = role_of(page, number, label, panel)
        clauses = sentence_around(page, clause)
        term = panel_term(page, number, label, role) if panel and label else term_of(page, number, clauses)
        figure = Figure(number.amount, "", role, term=term, nature=nature, marks=marks)
        figure = figure._replace(unit=self._units.of(number, figure, [each.detail for each in self._paragraph]))
        if not figure.unit:
            return self._unsummed(number, UNKNOWN) if number.amount.low >= _LOWEST_BARE else None
        is_article = number.amount.high == 1 and role is Role.STATED and not number.term
        if is_article and figure.unit not in page.lexicon.words("figures.money"):
            return None
        if not label and self._continues_a_ledger(number, figure):
            label, figure = self._paragraph[-1].slot, figure._replace(nature=self._paragraph[-1].detail.nature)
        owner, owned = self.labels.owner(number, label, panel)
        if not number.unit and not label:
            marks |= Mark.BARE
        if owned and verb_before(page, number)[0] != "awarded":
            marks |= Mark.OWNED
        claim = figure_claim(
            page, number, self._in_context(number, figure._replace(marks=marks), clauses, panel), owner, label
        )
        # A panel is the system's word, and 从昨天的七十涨到九十 is about today.
        is_today = label and "从昨" in clause.text and not clause.quoted
        if is_today or (clause.panel and claim.telling is Telling.SPOKEN):
            claim = claim._replace(telling=Telling.NARRATED)
        self._paragraph.append(claim)
        return claim

    def _unsummed(self, number: Number, unit: str) -> Claim:
        page = self._page
        clauses = sentence_around(page, number.clause)
        role = Role.LEFT if page.lexicon.pattern(_TO_GO).search(number.before) else Role.STATED
        marks = Mark.UNSUMMED | Mark.BARE if unit == UNKNOWN else Mark.UNSUMMED
        owner = _whose_span(number.clause)
        figure = Figure(
            number.amount, unit, role, term=term_of(page, number, clauses), marks=marks | Mark.OWNED if owner else marks
        )
        return figure_claim(page, number, self._in_context(number, figure, clauses, number.clause.panel), owner, "")

    def _is_no_figure(self, number: Number) -> bool:
        """Most small numerals with no classifier are parts of words: 三思, 四周. One after a slash is a limit."""
        in_a_word = not number.unit and number.amount.high < _LOWEST_BARE and number.head != ""
        return number.before.endswith("/") or (in_a_word and not number.clause.panel and not self.labels.seen)

    def _continues_a_ledger(self, number: Number, figure: Figure) -> bool:
        """The label goes without saying the second time in a sentence."""
        if not self._paragraph or figure.role is Role.STATED or number.head not in ("", "人"):
            return False
        last = self._paragraph[-1]
        clause = self._page.clause_at(last.span.start)
        return bool(
            last.detail.nature
            and last.detail.unit == figure.unit
            and clause
            and clause.sentence == number.clause.sentence
        )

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
        # "Dozens" settles nothing, so it need not be known again.
        is_telling = (
            number.amount.high < _VAGUE * number.amount.low + 1 or figure.term or figure.role in (Role.HELD, Role.LEFT)
        )
        ware = listed_ware(page, number) if panel else ""
        return figure._replace(
            term=LISTED if ware else figure.term,
            numeral=page.original[number.start : number.end],
            head=number.head,
            marks=marks,
            setting=self._wording.setting(number, clauses) if is_telling else figure.setting,
            paragraph=number.clause.paragraph,
            counted=ware or _counted(page, number),
            measured=figure.unit in lexicon.words("figures.measures"),
        )


def _whose_span(clause: Clause) -> str:
    """Only where there is no doubt of it."""
    people = characters(clause)
    if not people:
        return clause.subject if clause.subject and clause.subject_sure else ""
    return people[0].entity if len(people) == 1 and (people[0].form == "name" or clause.quoted) else ""


def _in_a_panel(marks: Mark, term: str) -> Mark:
    if term in (OFFERED, RATING):
        return marks | Mark.PANEL | Mark.PERHAPS
    return (marks & ~Mark.PERHAPS if term == PAID_OUT else marks) | Mark.PANEL


def _counted(page: Page, number: Number) -> str:
    if number.head == "人" and (group := page.lexicon.pattern("(<figures.groups>).{0,4}$").search(number.before)):
        return group[1]
    plain = number.head in page.lexicon.words("figures.plain_heads") or number.head.startswith(("银子", "银两"))
    return "" if plain else number.head


def _drifts(page: Page, posted: set[int], labels: Labels) -> Iterator[Claim]:
    """Changes that are told with no number of their own, after which a ledger cannot be added up."""
    natures = page.lexicon.meanings("figures.ledgers")
    for direction, name in ((1, "figures.drifts.up"), (-1, "figures.drifts.down")):
        for clause, start, end in page.cues(name):
            if clause.index not in posted and clause.telling in FACTUAL:
                nearby = page.text[max(0, start - 16) : end + 8]
                named = {nearby[first:last] for first, last in page.lexicon.find("figures.ledgers", nearby)}
                named |= {label for label in labels.seen if label not in natures and label in nearby}
                if page.text[start:end] in page.lexicon.words("figures.followers_lost"):
                    named.update(page.lexicon.ordered("figures.followers"))
                yield from (page.claim(clause, DRIFT, "", direction, slot=label) for label in sorted(named))
