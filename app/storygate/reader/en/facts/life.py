"""Who is on stage, who dies and who turns out to be alive, in English."""

from collections.abc import Iterator

from storygate.reader.en.syntax import ADVERBS, VERB
from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.life import Fate, life_claims
from storygate.reader.shared.presence import predicate, presences
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim
from storygate.story.life import Sign

_DEED = (
    rf" {ADVERBS}(?:(?:was|is) {ADVERBS}(?=\w+ing\b))?"
    rf"(?:(?P<state><life.states>\b)|(?P<still><life.postures>\b(?! (?:down|up)\b))|(?P<deed>{VERB}|\w+ing\b))"
)
_TITLE = r"(?:(?:<people.titles>|<people.ranks>|poor|old|young|little|the)\.? ){0,3}"
_LINK = r"(?:'s|'d)? (?:(?:\w+ly|<prose.adverbs>|<life.links>) ){0,5}"


def extract(page: Page) -> Iterator[Claim]:
    present = list(presences(page, _deed))
    yield from present
    yield from life_claims(page, _fates(page), present)


def _deed(page: Page, clause: Clause, mention: Mention) -> Sign | None:
    pattern, text = page.lexicon.pattern, page.text
    if pattern(r"\b(?:the|an?) $").search(text, max(0, mention.start - 4), mention.start):
        return Sign.FAINT
    if pattern(rf"<prose.says> {_TITLE}").fullmatch(text, clause.start, mention.start):
        return Sign.PLAIN
    if text.startswith(" says", mention.end) and " said" in text:  # A letter or a saying, in a tale told in the past.
        return None
    stretches = list(predicate(page, clause, mention))
    verbs = [pattern(_DEED).match(text, max(mention.end, start - 1), end) for start, end in stretches]
    verb = next(filter(None, verbs), None) if mention.end == clause.end else verbs[0]
    if not verb or verb["state"]:
        return None
    if pattern(r"\b<life.lifeless>\b").search(text, clause.start, page.sentence(clause)[-1].end):
        return Sign.FAINT
    moves = pattern(rf"\band {ADVERBS}(?!<life.states>|<life.postures>){VERB}").search(
        text, verb.end(), stretches[-1][1]
    )
    return Sign.STILL if verb["still"] and not moves else Sign.PLAIN


def _fates(page: Page) -> Iterator[Fate]:
    kinds = page.lexicon.meanings("life.cues")
    for clause, start, end in page.cues("life.cues"):
        kind = kinds[page.text[start:end]]
        if kind == "none" or page.lexicon.pattern(r" <life.overstated>\b").match(page.text, end):
            continue
        if page.lexicon.pattern(r"\b<life.supposes>\b").search(
            page.text, clause.start, start if kind != "remains" else clause.end
        ):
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
            yield Fate(
                clause, start, found[0], found[1], alive, event, implied=kind == "fades" or not _names(clause, found[0])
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
            for other in page.sentence(clause)
            for each in other.mentions
            if each.start < start and each.form == "name" and each.kind is EntityKind.CHARACTER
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
        link = f" of {_TITLE}" if kind == "remains" else f" {_TITLE}"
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
            return later.entity, later.sure and later.form != "pronoun" and not shared
    if kind == "remains":
        owns = earlier and earlier.form == "name" and page.possessor(clause, start)
        return (earlier.entity, earlier.sure) if earlier and owns else None
    passive = pattern(rf"\b(?:was|were|been|is|got|being) {ADVERBS}$").search(text, clause.start, start)
    if kind in ("kills", "mourns") and not passive:
        return None
    if earlier and pattern(_LINK).fullmatch(text, earlier.end, start):
        return earlier.entity, earlier.sure
    carried = pattern(r"(?:^|\b(?:and|then|but) |^who )(?:(?:\w+ly|<prose.adverbs>|<life.links>) ){0,4}$")
    if clause.subject and clause.text != "dead" and carried.search(clause.text[: start - clause.start]):
        return clause.subject, clause.subject_sure
    return None
