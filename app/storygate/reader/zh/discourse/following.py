"""Reads a chapter paragraph by paragraph: whose turn it is tells who 他 is, and 他说 tells who speaks."""

from storygate.reader.page import Page
from storygate.reader.zh.discourse.dialogue import Dialogue
from storygate.reader.zh.discourse.stage import Stage
from storygate.reader.zh.discourse.subjects import Subjects
from storygate.reader.zh.syntax import ChineseSyntax


def follow_chinese(page: Page, syntax: ChineseSyntax, narrator: str | None, protagonist: str | None) -> None:
    stage = Stage(page, narrator, protagonist)
    narration, speech, dialogue = Subjects(stage, syntax), Subjects(stage, syntax), Dialogue(stage)
    for index, paragraph in enumerate(stage.paragraphs):
        stage.paragraph = index
        quoted = [clause for clause in paragraph if clause.quoted]
        for clause in paragraph:
            if not clause.quoted:
                narration.read(clause)
        if quoted and not page.script:
            dialogue.attribute(paragraph)
        for clause in quoted:
            speech.read(clause)
