"""A cautious count of tokens that needs no model's own tokenizer."""

_LATIN_PER_TOKEN = 3.5


def estimate(text: str) -> int:
    """One for each Chinese character, and one for every three or four of the rest."""
    latin = len(text.encode("ascii", "ignore"))
    return len(text) - latin + int(latin / _LATIN_PER_TOKEN) + 1


def cut_to(text: str, tokens: int) -> str:
    while (size := estimate(text)) > max(tokens, 1):
        text = text[: len(text) * max(tokens, 0) // (size + 1)]
    return text
