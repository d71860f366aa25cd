"""Length as writers and publishing sites count it."""

from storygate.manuscript.notes import without_notes
from storygate.story.book import language_of
from storygate.story.message import Language


def count(text: str, language: Language | None = None, title: str = "") -> int:
    """In Chinese all but white space, in English words. Author's notes are left out."""
    words = without_notes(text, title).split()
    if (language or language_of(text)) == "zh":
        return sum(map(len, words))
    return sum(word[0].isalnum() or any(map(str.isalnum, word)) for word in words)
