"""Reads an English chapter's narration, and then what is said aloud in it."""

from storygate.reader.en.discourse.dialogue import Dialogue
from storygate.reader.en.discourse.framing import mark_framings
from storygate.reader.en.discourse.narration import Narration
from storygate.reader.en.discourse.parting import part_clauses
from storygate.reader.en.discourse.stage import Stage
from storygate.reader.en.discourse.surnames import add_titled_surnames
from storygate.reader.en.syntax import EnglishSyntax
from storygate.reader.page import Page
from storygate.story.bible import EntityKind

_IN_SIGHT = 0.1


def follow_english(page: Page, syntax: EnglishSyntax, narrator: str | None) -> None:
    """Resolves the narration's pronouns, and fills in subjects, speakers and addressees."""
    add_titled_surnames(page)
    part_clauses(page, syntax)
    Dialogue(page, syntax, narrator).read()
    mark_framings(page)
    _follow_speech(page, syntax)


def _follow_speech(page: Page, syntax: EnglishSyntax) -> None:
    """The same for what is said aloud, once the speakers are known. Talk has a thread of its own."""
    stage = Stage(page, None)
    speech = Narration(page, syntax, stage)
    paragraph = 0
    for clause in page.clauses:
        if clause.paragraph != paragraph:
            paragraph = clause.paragraph
            stage.tick()
        if clause.quoted:
            speech.read(clause)
            continue
        for mention in clause.mentions:
            if mention.kind is EntityKind.CHARACTER:
                stage.notice(stage.named(mention.entity), _IN_SIGHT)
    speech.write()
