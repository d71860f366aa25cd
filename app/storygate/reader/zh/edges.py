"""Where words begin and end, judged from the dictionary without segmenting the text."""

from storygate.reader.zh.words import cut, dictionary_tag, frequency

_REAL_WORD = 12
"""jieba's rarest entries are mostly scraps."""


def is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"


def is_word(text: str) -> bool:
    return frequency(text) >= _REAL_WORD


def part_of_speech(word: str) -> str:
    """jieba's tag, or "" for what is not in its dictionary."""
    return dictionary_tag(word) if frequency(word) and len(cut(word)) == 1 else ""


def splits_word(text: str, at: int) -> bool:
    """Whether a cut at this offset falls inside a word."""
    if at < 1 or not (is_han(text[at - 1]) and is_han(text[at : at + 1])):
        return False
    if pair := frequency(text[at - 1 : at + 1]):
        # In 面对|方远, 对方 is no word.
        rivals = max(frequency(text[max(at - 2, 0) : at]) if at > 1 else 0, frequency(text[at : at + 2]))
        if pair >= _REAL_WORD and 4 * pair > rivals:
            return True
    if at > 1 and (
        is_word(text[at - 2 : at + 1]) or is_word(text[at - 2 : at + 2]) or is_word(text[max(at - 3, 0) : at + 1])
    ):
        return True
    return is_word(text[at - 1 : at + 2]) or is_word(text[at - 1 : at + 3])


def runs_on(text: str, end: int) -> bool:
    """Whether the name of a place or thing runs into the next word. 台上 and 楼里 are words, and end names even so."""
    return text[end : end + 1] not in "上下里中内外前后边旁" and splits_word(text, end)


def stands_clear(text: str, start: int, end: int) -> bool:
    return not splits_word(text, start) and (
        text[end : end + 1] in "在是的把也就都又和与" or not splits_word(text, end)
    )
