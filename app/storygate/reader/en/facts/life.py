"""Who is on stage, who dies and who turns out to be alive, in English."""

from collections.abc import Iterator

from storygate.reader.en.deaths import SENTENCE_REACH, fates
from storygate.reader.en.syntax import ADVERBS, TITLES, VERB
from storygate.reader.page import Clause, Mention, Page
from storygate.reader.shared.life import life_claims
from storygate.reader.shared.presence import predicate, presences
from storygate.reader.shared.surroundings import nearby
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
_ON_PAPER = r" <prose.says> (?:in|on|from) (?:the|his|her|one|another)\b(?! (?:\w+ ){0,2}<life.voices>\b)"
_NIGHT_REACH = 300


def extract(page: Page) -> Iterator[Claim]:
    present = list(presences(page, _deed))
    yield from present
    yield from life_claims(page, fates(page, present), present)


def _deed(page: Page, clause: Clause, mention: Mention) -> Sign | None:
    pattern, text = page.lexicon.pattern, page.text
    if pattern(r"\b(?:the|an?) $").search(text, max(0, mention.start - 4), mention.start):
        return Sign.FAINT
    if pattern(r"\b(?:<life.lifeless>)\b").search(
        text, clause.start, nearby(page, clause, SENTENCE_REACH, SENTENCE_REACH)[-1].end
    ):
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
            if pattern(_BUSY).match(
                text, verb.start("state"), nearby(page, clause, SENTENCE_REACH, SENTENCE_REACH)[-1].end
            )
            else None
        )
    moves = pattern(_MOVES).search(text, verb.end(), stretches[-1][1])
    return Sign.STILL if verb["still"] and not moves else Sign.PLAIN


def _is_a_night_visit(page: Page, clause: Clause) -> bool:
    """A dream is often told as plain fact, between "that night" and a waking."""
    opens = page.text.rfind("\n", max(0, clause.start - _NIGHT_REACH), clause.start) + 1 or max(
        0, clause.start - _NIGHT_REACH
    )
    if not page.has_word("life.night", opens, clause.end):
        return False
    return page.has_word("life.bedside", clause.start, clause.end + 60) or page.has_word(
        "life.waking", clause.end, clause.end + 3 * _NIGHT_REACH
    )
