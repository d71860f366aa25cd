"""Who is on stage, who dies and who turns out to be alive, in English."""

from collections.abc import Iterator
from dataclasses import replace

from storygate.reader.en.death_phrases import DEATHS, Told
from storygate.reader.en.syntax import ADVERBS, TITLES, VERB
from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.body.owners import nearby
from storygate.reader.shared.life import Fate, life_claims
from storygate.reader.shared.presence import predicate, presences
from storygate.reader.shared.sketch import first_match, near, sketch
from storygate.story.bible import EntityKind
from storygate.story.claims import Claim
from storygate.story.life import Sign

_DEED = (
    rf"(?: who)? {ADVERBS}(?:(?:was|is) {ADVERBS}(?=\w+ing\b))?"
    r"(?:(?P<state><life.states>\b)"
    r"|(?P<still><life.postures>\b(?! (?:down|up|out|over|across|forward|back|the|an?|her|him|me|them|it|at|for)\b))"
    rf"|(?P<deed>{VERB}|\w+ing\b))"
)
_DOES = rf" {ADVERBS}(?!(?:<life.states>|<life.abides>|as|his|this|perhaps|always)\b)\w{{2,}}[^s\W]s\b"
_INVERTED = rf"\b(?:<prose.says>|came|strode) {TITLES}$"
_GOES_ON = r"(?!<life.states>|<life.postures>|<prose.participles>)"
_MOVES = rf"\b(?:and|to) {ADVERBS}{_GOES_ON}{VERB}|(?:,| with [^,]+,) {_GOES_ON}\w{{3,}}ing\b"
# "Was at the wheel, humming" and "had waited up, and took her coat" are in the present, whatever their first verb.
_BUSY = (
    rf"(?:was|is) (?:already |still |back )?(?:at|on|by|up|out|there|behind|beside)\b[^,]{{0,50}}, "
    rf"{_GOES_ON}\w{{3,}}ing\b"
    r"|had (?!always|once|never|been)\w+ [^.]{0,60}\band (?:<life.simple_pasts>\b|was \w+ing\b|\w+ed "
    r"[^.]{0,30}\bas s?he\b)"
)
_FOUND_BUSY = (
    rf" (?:in|at|on|by|behind) the (?:\w+ )?\w+,? {_GOES_ON}"
    rf"(?!floating|hanging|bleeding)\w{{3,}}ing (?:\w+s|the|an?|his|her)\b"
)
_FIGURATIVE_BURIAL = r" (?:\S+ ){1,2}(?:in|under|at|with) (?:<life.heaps>)\b"
# What follows "that" is only talk, unless a word such as "learned" vouches for it.
_HEARSAY = r"\b<life.talk>\b(?: \S+){0,4} that\b|\b(?:sure|certain|convinced|afraid) \w"
_ON_PAPER = r" <prose.says> (?:in|on|from) (?:the|his|her|one|another)\b(?! (?:\w+ ){0,2}<life.voices>\b)"
_PASSED_ON = r"\b<life.informs> [^.!?“”\n]{1,60}\bthat (?:\S+ ){1,4}$"
_BRIEFLY = r" for (?:[\w-]+ ){1,3}(?:seconds?|minutes?)\b"
_TOO_LATE = r"\bbefore (?:\S+ ){1,3}could (?:be )?\w+ "
_AFTERMATH = 300
_CLAUSES = 8
"""A sentence is followed this far each way, so that an endless one costs no more."""
_LINK = r"(?:'s|'d)? (?:(?:\w+ly|<prose.adverbs>|<life.links>) ){0,5}"


def extract(page: Page) -> Iterator[Claim]:
    present = list(presences(page, _deed))
    yield from present
    fates = sorted((*_fates(page), *_roundabout_deaths(page)), key=lambda fate: fate.verb)
    yield from life_claims(page, (_borne_out(page, fate, present) for fate in fates), present)


def _deed(page: Page, clause: Clause, mention: Mention) -> Sign | None:
    pattern, text = page.lexicon.pattern, page.text
    if pattern(r"\b(?:the|an?) $").search(text, max(0, mention.start - 4), mention.start):
        return Sign.FAINT
    if pattern(r"\b(?:<life.lifeless>)\b").search(text, clause.start, nearby(page, clause, _CLAUSES, _CLAUSES)[-1].end):
        return Sign.FAINT
    if _is_a_night_visit(page, clause):
        return Sign.FAINT
    if pattern(_INVERTED).search(text, clause.start, mention.start):
        return Sign.PLAIN
    if pattern(_FOUND_BUSY).match(text, mention.end):
        return None if "had " in text[clause.start : mention.start] else Sign.PLAIN
    saying = text.startswith(" says", mention.end) and " said" in text  # Or a letter, in a tale told in the past.
    if saying or pattern(_ON_PAPER).match(text, mention.end) or text.startswith((" always ", " never "), mention.end):
        return None
    stretches = list(predicate(page, clause, mention))
    verbs = [pattern(_DEED).match(text, max(mention.end, start - 1), end) for start, end in stretches]
    # In "Ann, who had been asleep, sat up", the main verb tells.
    main = [each for each in verbs if each and not each[0].startswith(" who ")]
    verb = next(filter(None, main or verbs), None) if mention.end == clause.end else verbs[0]
    if not verb:
        # In a tale told in the present tense, any verb in -s will do.
        return Sign.PLAIN if pattern(_DOES).match(text, mention.end) and " said" not in text else None
    if verb["state"]:
        return (
            Sign.PLAIN
            if pattern(_BUSY).match(text, verb.start("state"), nearby(page, clause, _CLAUSES, _CLAUSES)[-1].end)
            else None
        )
    moves = pattern(_MOVES).search(text, verb.end(), stretches[-1][1])
    return Sign.STILL if verb["still"] and not moves else Sign.PLAIN


def _is_a_night_visit(page: Page, clause: Clause) -> bool:
    """A dream is often told as plain fact, between "that night" and a waking."""
    opens = page.text.rfind("\n", max(0, clause.start - _AFTERMATH), clause.start) + 1 or max(
        0, clause.start - _AFTERMATH
    )
    if not near(page, "life.night", opens, clause.end):
        return False
    return near(page, "life.bedside", clause.start, clause.end + 60) or near(
        page, "life.waking", clause.end, clause.end + 3 * _AFTERMATH
    )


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
            own = own or not near(page, "life.peril", clause.start - _AFTERMATH, clause.end + _AFTERMATH)
        if not own and not page.lexicon.pattern(r"\b<life.supposes>\b").search(page.text, clause.start, verb):
            yield Fate(
                clause, verb, who.entity, who.sure, event=told is not Told.AFTERWARDS, implied=told is Told.IMPLIED
            )


def _borne_out(page: Page, fate: Fate, present: list[Claim]) -> Fate:
    """A guess at who died is believed when mourning follows, and they do nothing more."""
    if fate.sure or fate.alive or fate.clause.quoted or not fate.event:
        return fate
    mourned = near(page, "life.mourning", fate.clause.end, fate.clause.end + 3 * _AFTERMATH)
    later = (claim for claim in present if claim.subject == fate.person and claim.span.start > fate.clause.end)
    if mourned and not any(claim.detail.sign is Sign.PLAIN for claim in later):
        return fate._replace(sure=True, implied=True)
    return fate


def _fates(page: Page) -> Iterator[Fate]:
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
            for other in nearby(page, clause, _CLAUSES, _CLAUSES)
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
            ((each.subject, each.subject_sure) for each in nearby(page, clause, _CLAUSES, _CLAUSES) if each.subject),
            None,
        )
    if earlier and pattern(_LINK).fullmatch(text, earlier.end, start):
        return earlier.entity, earlier.sure
    carried = pattern(r"(?:^|\b(?:and|then|but) |^who )(?:(?:\w+ly|<prose.adverbs>|<life.links>) ){0,4}$")
    if clause.subject and clause.text != "dead" and carried.search(clause.text[: start - clause.start]):
        return clause.subject, clause.subject_sure
    return None
