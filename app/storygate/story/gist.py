"""What a passage is about."""

from typing import NamedTuple


class Gist(NamedTuple):
    """Its wording and names, for telling whether two passages mean the same thing."""

    atoms: frozenset[str] = frozenset()
    """The characters (in English, the stems) that carry meaning."""
    words: frozenset[str] = frozenset()
    """Pairs of such characters (in English, the stems again)."""
    names: frozenset[str] = frozenset()
    """The ids of the cast in it, kin such as "@father", and ordinals such as "%二"."""
    topic: str = ""
    """A well-known kind of event, however it is worded: a death, a wedding."""
    rare: frozenset[str] = frozenset()
    """The atoms that are not among the commonest of the language."""

    def overlap(self, other: "Gist") -> float:
        """How much wording is shared. A word of two rare characters counts about two."""
        atoms, rare = len(self.atoms & other.atoms), len(self.rare & other.rare)
        return min(3, len(self.words & other.words)) + min(2.5, 0.5 * rare + 0.15 * (atoms - rare))

    def likeness(self, other: "Gist") -> float:
        """The share of the shorter passage that is in the other."""
        return len(self.atoms & other.atoms) / max(1, min(len(self.atoms), len(other.atoms)))
