"""Where one scene ends and the next begins."""

import re
from collections.abc import Iterator

from storygate.reader.page import Page
from storygate.story.claims import Attribute, Claim

_BREAK = re.compile(r"^ *(?:[-*＊=~～·•◆◇※#_—…☆★○●.] *){2,}$|^ *[*＊※#◆◇] *$", re.MULTILINE)


def mark_scenes(page: Page) -> None:
    skip = page.lexicon.named_pattern("telling.patterns.skip")
    shift = page.lexicon.named_pattern("telling.patterns.shift")
    breaks = [found.start() for found in _BREAK.finditer(page.text)][::-1]
    sentence = -1
    for clause in page.clauses:
        if clause.sentence != sentence:
            sentence = clause.sentence
            broken = clause.part == "heading"
            while breaks and breaks[-1] <= clause.start:
                breaks.pop()
                broken = True
            if not page.scenes:
                page.scenes.append((clause, "chapter"))
            elif not clause.quoted and not clause.panel and skip.match(clause.text):
                page.scenes.append((clause, "skip"))
            elif broken or (not clause.quoted and shift.match(clause.text)):
                page.scenes.append((clause, "break"))
        clause.scene = len(page.scenes) - 1


def scene_claims(page: Page) -> Iterator[Claim]:
    for clause, kind in page.scenes:
        yield page.claim(clause, Attribute.SCENE, "", kind)
