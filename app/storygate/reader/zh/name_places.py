"""Whether the words around a stretch of text make it a place where a name could stand."""

from storygate.reader.page import Page
from storygate.reader.shared.spellings import Known
from storygate.reader.zh.edges import is_han
from storygate.story.bible import EntityKind

_ACTS = "<cast.adverbs>{0,2}(?:<cast.speaks>|<cast.acts>)"


class Surroundings:
    def __init__(self, page: Page) -> None:
        self._page, self._text, self._lexicon = page, page.text, page.lexicon

    def opens(self, start: int) -> bool:
        return (
            not is_han(self._text[start - 1 : start])
            or self.follows("cast.takes", start)
            or self.follows("spelling.leads", start)
            or self.follows("people.roles", start)
        )

    def is_cued(self, start: int, known: Known) -> bool:
        cues = ("handles", "classifiers") if known.entity.kind is EntityKind.ITEM else ("goes", "joins")
        return any(self.follows(f"naming.{cue}", start) for cue in cues)

    def acts(self, end: int) -> bool:
        labelled = self._page.script and self._text[end : end + 1] in ("（", "：")
        return labelled or bool(self._lexicon.pattern(_ACTS).match(self._text, end))

    def follows(self, cue: str, start: int) -> bool:
        words, text = self._lexicon.words(cue), self._text
        return (
            text[start - 1 : start] in words
            or text[max(0, start - 2) : start] in words
            or text[max(0, start - 3) : start] in words
        )
