"""Things that happen to someone for the first time."""

from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.reader.shared.gist import content
from storygate.reader.shared.surroundings import in_clause
from storygate.reader.shared.time_phrases import Phrase
from storygate.reader.shared.timings import last_subject, looks_back
from storygate.story.claims import FACTUAL, Claim, Telling
from storygate.story.times import FIRST


def read_firsts(page: Page, pattern: str) -> Iterator[Claim]:
    """`pattern` has the group `what`. A first is an event where it is told as happening now."""
    for clause, match in page.matches(pattern):
        if clause.telling not in FACTUAL or page.lexicon.find("time.not_first", clause.text):
            continue
        inside = [each for each in clause.mentions if match.start("what") <= each.start < match.end("what")]
        ahead = page.before(clause, match.start())
        who = (
            ahead.entity
            if ahead
            else clause.subject or (in_clause(page, "time.he", clause) and last_subject(page, clause))
        )
        what = match["what"]
        for mention in inside:
            what = what.replace(page.text[mention.start : mention.end], " ")
        atoms = sorted(content(page.lexicon, what)[0] | {mention.entity for mention in inside})
        vague = page.lexicon.find("time.vague_first", match["what"])
        if isinstance(who, str) and atoms and not vague:
            now = clause.telling is Telling.NARRATED and not looks_back(page, Phrase(clause, *match.span()))
            yield page.claim(clause, FIRST, who, match[0], slot=" ".join(atoms), event=now, focus=match.span())
