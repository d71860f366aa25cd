"""What a first name suggests about its bearer."""

from storygate.reader.lexicon import Lexicon


def likely_gender(name: str, lexicon: Lexicon) -> str | None:
    """By the list of known names, or else by the ending of the name's first word."""
    first = name.lower().partition(" ")[0]
    endings = lexicon.meanings("people.name_endings")
    by_ending = next((endings[first[-size:]] for size in (4, 3, 2, 1) if first[-size:] in endings), None)
    return lexicon.meanings("people.given_names").get(first) or by_ending
