"""Numbers in Chinese prose, scripts and system panels."""

from collections.abc import Callable, Iterator
from functools import cache

from storygate.reader.page import Clause, Page
from storygate.reader.shared.figures import Number, figure_claim, people_in, sentence_around, unlabelled_drifts
from storygate.reader.shared.reckonings import reckonings
from storygate.reader.zh.facts.figures.heads import head_counts
from storygate.reader.zh.facts.figures.labels import Labels
from storygate.reader.zh.facts.figures.roles import marks_of, role_of, verb_before
from storygate.reader.zh.facts.figures.scan import content_runs, numbers
from storygate.story.bible import EntityKind
from storygate.story.claims import FACTUAL, Claim, Telling
from storygate.story.figures import DRIFT, POINTS, Figure, Mark, Nature, Role

_LONGEST_CLAUSE = 200
_BARE_MONEY = 500
_LOWEST_BARE = 10


def extract(page: Page) -> Iterator[Claim]:
    labels = Labels(page)
    words = cache(lambda index: _words(page, page.clauses[index]))
    found = [number for number in numbers(page) if len(number.clause.text) <= _LONGEST_CLAUSE]
    previous: tuple[Number, Claim] | None = None
    for number in found:
        if claim := _read(page, number, labels, words, previous):
            previous = number, claim
            yield claim
    yield from reckonings(page, found)
    yield from head_counts(page, found)
    yield from _drifts(page, {number.clause.index for number in found}, labels)


def _read(
    page: Page,
    number: Number,
    labels: Labels,
    words: Callable[[int], frozenset[str]],
    previous: tuple[Number, Claim] | None,
) -> Claim | None:
    if (
        not number.unit
        and number.amount.high < _LOWEST_BARE
        and number.head
        and not number.clause.panel
        and not labels.seen
    ):
        # 三思, 四周, 两旁: most small numerals with no classifier are parts of words.
        return None
    panel = labels.in_panel(number)
    label, nature = labels.of(number, panel)
    role, marks = role_of(page, number, label, panel)
    clauses = sentence_around(page, number.clause)
    term = number.term or _term(page, number, clauses)
    unit, head = _unit(page, number, term, nature), number.head
    if previous and previous[0].clause.paragraph == number.clause.paragraph and not label and role is not Role.STATED:
        # What is counted goes without saying the second time: 会员从七十人涨到九十人, 付掉三百文，还剩八百.
        earlier: Figure = previous[1].detail
        if not number.unit and not head:
            unit = earlier.unit
        if (
            earlier.nature
            and unit == earlier.unit
            and previous[0].clause.sentence == number.clause.sentence
            and head in ("", "人")
        ):
            label, nature = previous[1].slot, earlier.nature
    if not unit or number.before.endswith("/"):
        return None
    if (
        number.amount.high == 1
        and role is Role.STATED
        and unit not in page.lexicon.words("figures.money")
        and not number.term
    ):
        return None
    owner, owned = labels.owner(number, label, panel)
    marks |= marks_of(page, number, page.text[clauses[0].start : number.clause.end])
    if owned and verb_before(page, number)[0] != "awarded":
        marks |= Mark.OWNED
    if panel:
        marks |= Mark.PANEL
    if term in page.lexicon.words("figures.passing") and page.lexicon.pattern("<figures.present>").search(
        number.before
    ):
        marks |= Mark.OTHER
    rate = {f"/{number.per}"} if number.per in tuple("天月年人") else set()
    figure = Figure(
        number.amount,
        unit,
        role,
        page.original[number.start : number.end],
        head,
        term,
        nature,
        marks,
        words(number.clause.index) | rate,
        frozenset(rate).union(*(words(clause.index) for clause in clauses)),
        people_in(clauses),
        number.clause.paragraph,
        _counted(page, number),
        unit in page.lexicon.words("figures.measures"),
    )
    claim = figure_claim(page, number, figure, owner, label)
    if label and claim.telling is Telling.BACKSTORY and "从昨" in number.clause.text:
        return claim._replace(telling=Telling.NARRATED)
    return (
        claim._replace(telling=Telling.NARRATED) if number.clause.panel and claim.telling is Telling.SPOKEN else claim
    )


def _counted(page: Page, number: Number) -> str:
    if number.head == "人" and (group := page.lexicon.pattern("(<figures.groups>).{0,4}$").search(number.before)):
        return group[1]
    plain = number.head in page.lexicon.words("figures.plain_heads") or number.head.startswith(("银子", "银两"))
    return "" if plain else number.head


def _unit(page: Page, number: Number, term: str, nature: Nature | None) -> str:
    if nature in (Nature.POINTS, Nature.STAT, Nature.GAUGE):
        return POINTS
    if number.unit:
        return number.unit
    if nature is Nature.COUNTER:
        return "个"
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
    return term if term in ("height", "mark") or number.unit != "分" else ""


def _words(page: Page, clause: Clause) -> frozenset[str]:
    """Pairs of characters stand for words: they need no dictionary, and coined words match too."""
    text = clause.text
    for mention in clause.mentions:
        text = text.replace(page.text[mention.start : mention.end], " ")
    text = page.lexicon.pattern(r"[\d一二两三四五六七八九十百千万]+ ?<figures.units>").sub(" ", text)
    pairs = {run[at : at + 2] for run in content_runs(text, page.lexicon) for at in range(len(run) - 1)}
    named = {mention.entity for mention in clause.mentions if mention.kind is not EntityKind.CHARACTER}
    return frozenset(pairs - page.lexicon.words("figures.common") | named)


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
                    named.update(page.lexicon.ordered("figures.ledgers.counter")[:4])
                yield from (page.claim(clause, DRIFT, "", direction, slot=label) for label in sorted(named))
    yield from unlabelled_drifts(page, numbered)
