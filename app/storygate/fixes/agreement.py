"""Where an English sentence gets another person's name, the pronouns that followed the old one go with it."""

import re

from storygate.story.bible import Entity
from storygate.story.book import Edit
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Story

# An object ("Ann thanked her") is someone else, so "her" counts only before what she owns.
_NOT_OWNED = r"(?:the|an?|to|in|on|at|by|for|from|with|into|and|but|as|up|down|out|off|away|back|that)\b"
_PRONOUNS = {
    "male": re.compile(r"\b(?:he|his|himself)\b"),
    "female": re.compile(rf"\b(?:she|herself|her(?= (?!{_NOT_OWNED})\w))\b"),
}
_OPPOSITE = {"he": "she", "his": "her", "himself": "herself", "she": "he", "her": "his", "herself": "himself"}


def agreeing(edit: Edit, story: Story) -> Edit:
    book = story.book
    old, new = _named(book.quote(edit.span), story), _named(edit.text, story)
    if not (old and new and old.gender and new.gender) or old.gender == new.gender:
        return edit
    sentence = sentence_around(book, edit.span)
    rest = re.split('["“”]', book.quote(sentence._replace(start=edit.span.end)))[0]
    others = (each for each in story.bible.by_id.values() if each.gender == old.gender and each is not old)
    if any(name in book.quote(sentence) for other in others for name in other.spellings):
        return edit
    end = max((found.end() for found in _PRONOUNS[old.gender].finditer(rest)), default=0)
    changed = _PRONOUNS[old.gender].sub(lambda found: _OPPOSITE[found[0]], rest).removesuffix(rest[end:])
    return Edit(edit.span._replace(end=edit.span.end + end), edit.text + changed)


def _named(words: str, story: Story) -> Entity | None:
    return next((entity for entity in story.bible.by_id.values() if words in entity.spellings), None)
