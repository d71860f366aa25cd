"""What differs between two texts of a chapter."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_FINE_DIFF_LENGTH = 20_000


class Piece(NamedTuple):
    change: Literal["same", "removed", "added"]
    text: str


def diff(old: str, new: str) -> list[Piece]:
    """By paragraph, then by character within the paragraphs that changed."""
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    pieces: list[Piece] = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        removed, added = "".join(before[start:end]), "".join(after[new_start:new_end])
        pieces += [Piece("same", removed)] if tag == "equal" else _fine_diff(removed, added)
    return [piece for piece in pieces if piece.text]


def _fine_diff(old: str, new: str) -> Iterator[Piece]:
    from rapidfuzz.distance import Indel

    if len(old) + len(new) > _FINE_DIFF_LENGTH or Indel.normalized_similarity(old, new) < 0.5:
        yield from (Piece("removed", old), Piece("added", new))
        return
    for step in Indel.opcodes(old, new):
        if step.tag == "insert":
            yield Piece("added", new[step.dest_start : step.dest_end])
        else:
            yield Piece("same" if step.tag == "equal" else "removed", old[step.src_start : step.src_end])
