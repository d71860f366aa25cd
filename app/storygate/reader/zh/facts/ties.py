"""Ties in Chinese that no single kinship word states: pairs, weddings, only children, who is the elder."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.body.kin import (
    as_owner,
    changes,
    only_children,
    pairs,
    person_ending,
    person_starting,
)
from storygate.reader.shared.body.owners import (
    doer,
    is_negated,
    is_real,
    owner_of,
)
from storygate.story.claims import FACTUAL, Attribute, Claim
from storygate.story.kin import SENIORITY

_PAIR = r"[和与跟同、]|(?<=你)", r"(?:(?:两人|二人|俩)?<body.copulas>{0,2}是|这对)?(?:一对)?<kin.qualifiers>{0,2}"
_AGE_GAP = (
    r"比(?P<other>[^，。]{1,5}?)(?:还|要|足足|整整|只)?(?P<way>大|小|年长|年幼)了?[一二两三四五六七八九十\d几]{1,3}岁"
)


def extract(page: Page) -> Iterator[Claim]:
    yield from pairs(page, *_PAIR)
    yield from changes(page)
    yield from _made(page)
    yield from only_children(page, r"<body.copulas>{0,3}是[^，]{1,8}")
    yield from _age_gaps(page)


def _age_gaps(page: Page) -> Iterator[Claim]:
    """比她小三岁的沈舟: who is the elder, whatever their tie."""
    for clause, match in page.matches(_AGE_GAP):
        other = person_ending(clause, match.end("other"))
        if page.text[match.end() : match.end() + 1] == "的":
            who = as_owner(person_starting(clause, match.end() + 1))
        else:
            who = owner_of(page, clause, match.start())
        if other and who and who.id != other.entity and clause.telling in FACTUAL:
            elder = match["way"] in ("大", "年长")
            yield page.claim(
                clause,
                SENIORITY,
                other.entity,
                "elder" if elder else "younger",
                slot=who.id,
                sure=who.sure and other.sure,
                focus=match.span("way"),
            )


def _made(page: Page) -> Iterator[Claim]:
    """Ties that a verb makes: 嫁给沈砚, 拜周铁为师."""
    for clause, start, end in page.cues("kin.made"):
        who, whose = person_starting(clause, end), doer(page, clause, start)
        if not who or not whose or who.entity == whose.id or is_negated(page, clause, start):
            continue
        value = page.lexicon.meanings("kin.made")[page.text[start:end]].replace("_", " ")
        rest = page.text[who.end : min(clause.end, who.end + 3)]
        complete = (
            rest.startswith(("为师", "为徒")) if value.startswith("school") else not rest.startswith(("的", "家"))
        )
        if complete and not clause.quoted and is_real(page, clause, start):
            claim = page.claim(clause, Attribute.KIN, whose.id, value, slot=who.entity, event=True, sure=False)
            yield claim._replace(words=page.lexicon.ordered(f"kin.terms.{value.replace(' ', '_')}")[0])
