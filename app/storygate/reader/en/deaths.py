"""The grammar of dying, killing, lying dead and surviving, in English."""

from collections.abc import Iterator
from dataclasses import replace

from storygate.reader.en.death_phrases import DEATHS, Told
from storygate.reader.en.syntax import ADVERBS, TITLES
from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.life import Fate
from storygate.reader.shared.sketch import first_match, sketch
from storygate.reader.shared.surroundings import nearby
from storygate.story.claims import Claim
from storygate.story.life import Sign

_FIGURATIVE_BURIAL = r" (?:\S+ ){1,2}(?:in|under|at|with) (?:<life.heaps>)\b"
# What follows "that" is only talk, unless a word such as "learned" vouches for it.
_HEARSAY = r"\b<life.talk>\b(?: \S+){0,4} that\b|\b(?:sure|certain|convinced|afraid) \w"
_PASSED_ON = r"\b<life.informs> [^.!?“”\n]{1,60}\bthat (?:\S+ ){1,4}$"
_BRIEFLY = r" for (?:[\w-]+ ){1,3}(?:seconds?|minutes?)\b"
_TOO_LATE = r"\bbefore (?:\S+ ){1,3}could (?:be )?\w+ "
_LINK = r"(?:'s|'d)? (?:(?:\w+ly|<prose.adverbs>|<life.links>) ){0,5}"
_AFTERMATH = 300
SENTENCE_REACH = 8
"""A sentence is followed this far each way, so that an endless one costs no more."""


def fates(page: Page, present: list[Claim]) -> Iterator[Fate]:
    found = sorted((*_stated(page), *_roundabout_deaths(page)), key=lambda fate: fate.verb)
    return (_borne_out(page, fate, present) for fate in found)


def _roundabout_deaths(page: Page) -> Iterator[Fate]:
    for clause in {clause.index: clause for clause, _, _ in page.cues("life.roundabout")}.values():
        drawn = sketch(page, clause, clause.mentions)
        found = first_match(page.lexicon, DEATHS, drawn.text)
        if found is None or not (dead := drawn.named(found[1], "who")):
            continue
        (told, match), who = found, dead[0]
        verb = drawn.offsets[match.start("verb")]
        own = who.entity == clause.subject and who.start > verb
        if match["verb"] in ("closed", "shut"):
            own = own or not page.has_word("life.peril", clause.start - _AFTERMATH, clause.end + _AFTERMATH)
        if not own and not page.lexicon.pattern(r"\b<life.supposes>\b").search(page.text, clause.start, verb):
            yield Fate(
                clause, verb, who.entity, who.sure, event=told is not Told.AFTERWARDS, implied=told is Told.IMPLIED
            )


def _borne_out(page: Page, fate: Fate, present: list[Claim]) -> Fate:
    """A guess at who died is believed when mourning follows, and they do nothing more."""
    if fate.sure or fate.alive or fate.clause.quoted or not fate.event:
        return fate
    mourned = page.has_word("life.mourning", fate.clause.end, fate.clause.end + 3 * _AFTERMATH)
    later = (claim for claim in present if claim.subject == fate.person and claim.span.start > fate.clause.end)
    if mourned and not any(claim.detail.sign is Sign.PLAIN for claim in later):
        return fate._replace(sure=True, implied=True)
    return fate


def _stated(page: Page) -> Iterator[Fate]:
    kinds = page.lexicon.meanings("life.cues")
    for clause, start, end in page.cues("life.cues"):
        kind = kinds[page.text[start:end]]
        if kind == "none" or page.lexicon.pattern(r" <life.overstated>\b").match(page.text, end):
            continue
        if too_late := page.lexicon.pattern(_TOO_LATE).search(page.text, clause.start, start):
            clause = replace(clause, start=too_late.end(), text=page.text[too_late.end() : clause.end])
        if page.lexicon.pattern(r"\b<life.supposes>\b").search(
            page.text, clause.start, start if kind != "remains" else clause.end
        ):
            continue
        if page.lexicon.pattern(_BRIEFLY).match(page.text, end):
            continue
        if page.lexicon.pattern(_HEARSAY).search(page.text, clause.start, start):
            continue
        if kind in ("mourns", "kills") and page.lexicon.pattern(_FIGURATIVE_BURIAL).match(page.text, end, clause.end):
            continue
        if kind == "bodies" and page.lexicon.pattern(r"\b<life.handles_body> (?:\S+ ){1,4}$").search(
            page.text, clause.start, start
        ):
            kind = "remains"
        if kind == "fades" and not page.lexicon.pattern(r"\b<life.peril>\b").search(
            page.text, max(0, start - 600), end + 200
        ):
            continue
        if found := _whose(page, clause, kind, start, end):
            alive = kind in ("survives", "revives")
            event = kind not in ("remains", "mourns", "survives") or (
                alive and found[0] in (clause.speaker, clause.addressee)
            )
            passed_on = page.lexicon.pattern(_PASSED_ON).search(page.text, max(0, start - _AFTERMATH), start)
            sure = found[1] and (alive or clause.quoted or not passed_on)
            yield Fate(
                clause, start, found[0], sure, alive, event, implied=kind == "fades" or not _names(clause, found[0])
            )


def _names(clause: Clause, person: str) -> bool:
    return any(mention.entity == person and mention.form != "pronoun" for mention in clause.mentions)


def _whose(page: Page, clause: Clause, kind: str, start: int, end: int) -> tuple[str, bool] | None:
    pattern, text = page.lexicon.pattern, page.text
    if kind == "bodies":
        return None
    if kind == "throes":
        struck = [
            each
            for other in nearby(page, clause, SENTENCE_REACH, SENTENCE_REACH)
            for each in characters(other)
            if each.start < start and each.form == "name"
        ]
        return (
            (clause.subject, clause.subject_sure)
            if clause.subject
            else (struck[-1].entity, struck[-1].end + 2 == clause.start)
            if struck
            else None
        )
    earlier, later = page.before(clause, start), page.after(clause, end)
    if kind in ("kills", "mourns", "remains") and later:
        link = f" of {TITLES}" if kind == "remains" else f" {TITLES}"
        owner = text.startswith("'s", later.end) or text[later.start : later.end] in ("his", "my", "your")
        if (
            pattern(link).fullmatch(text, end, later.start)
            and not owner
            and not (
                text[later.start : later.end] == "her"
                and page.lexicon.pattern(r" <people.dependants>").match(text, later.end)
            )
        ):
            # "The late Mr. Grey" is as likely to be his father.
            shared = kind == "mourns" and text.startswith(("mr", "lord", "lady", "king", "queen"), end + 1)
            return None if shared else (later.entity, later.sure and later.form != "pronoun")
    if kind == "remains":
        owns = earlier and earlier.form == "name" and page.possessor(clause, start)
        return (earlier.entity, earlier.sure) if earlier and owns else None
    if kind == "kills" and clause.text.startswith("whom ") and clause.index:
        victim = page.before(page.clauses[clause.index - 1], clause.start)
        return (victim.entity, victim.sure) if victim and victim.end + 2 == clause.start else None
    passive = pattern(rf"\b(?:was|were|been|is|got|being) {ADVERBS}$").search(text, clause.start, start)
    if kind in ("kills", "mourns") and not passive:
        return None
    if pattern(r"(?:quite|stone|already|cold and|long) dead").fullmatch(clause.text):
        return next(
            (
                (each.subject, each.subject_sure)
                for each in nearby(page, clause, SENTENCE_REACH, SENTENCE_REACH)
                if each.subject
            ),
            None,
        )
    if earlier and pattern(_LINK).fullmatch(text, earlier.end, start):
        return earlier.entity, earlier.sure
    carried = pattern(r"(?:^|\b(?:and|then|but) |^who )(?:(?:\w+ly|<prose.adverbs>|<life.links>) ){0,4}$")
    if clause.subject and clause.text != "dead" and carried.search(clause.text[: start - clause.start]):
        return clause.subject, clause.subject_sure
    return None
