"""Sentences that English sets in the past, in a fiction or in doubt by their shape, and not by one word."""

from itertools import groupby

from storygate.reader.page import Clause, Page
from storygate.story.claims import Telling

_SEASON = "(?:year|summer|winter|spring|autumn|fall)"
_AGE = r"(?:\w+ )?(?:<telling.childhood>)\b"
_OPENINGS = (
    (
        Telling.BACKSTORY,
        rf"once, |the (?:last|only) time\b|(?:in|back in|since) (?:1[5-9]|20)\d\d\b(?!,? [^.]*\b(?:now|today)\b)"
        rf"|(?:in )?the {_SEASON} (?:of the|before|that|when|she|he|i|they|we)\b|when (?:\w+ ){{1,2}}(?:was|were) "
        rf"{_AGE}",
    ),
    (
        Telling.SUPPOSED,
        r"in (?:the|this|that|his|her|one) (?:\w+ )?<telling.fictions>\b|in (?:a \w+er|another|some other|any other) "
        r"(?:world|life|story)\b|on the (?:monitor|screen|tape|film)\b|any (?:minute|moment|second) now\b",
    ),
)
_DOUBTED = r", or so\b|, (?:or )?so (?:\w+ ){1,4}(?:said|thought|believed|claimed|went)\b"


def mark_framings(page: Page) -> None:
    for _, group in groupby(page.clauses, lambda clause: (clause.sentence, clause.quoted)):
        sentence = list(group)
        if not sentence[0].quoted and (telling := _framing(page, sentence[0].start, sentence[-1].end)):
            for clause in sentence:
                clause.telling = telling
    for clause, _, _ in page.cues("telling.owns_up"):
        if not clause.quoted:
            for lie in _speech_before(page, clause):
                lie.telling = Telling.DENIED


def _framing(page: Page, start: int, end: int) -> Telling | None:
    for telling, opening in _OPENINGS:
        if page.lexicon.pattern(opening).match(page.text, start, end):
            return telling
    return Telling.RUMOURED if page.lexicon.pattern(_DOUBTED).search(page.text, start, end) else None


def _speech_before(page: Page, remark: Clause) -> list[Clause]:
    """What is said in the paragraph of a remark such as "she lied" or, failing that, in the one before."""
    around = [each for each in page.clauses[max(0, remark.index - 12) : remark.index + 8] if each.quoted]
    own = [each for each in around if each.paragraph == remark.paragraph]
    return own or [each for each in around if each.paragraph == remark.paragraph - 1]
