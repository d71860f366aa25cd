"""Tells from the words around a name whether it is a person's, a place's, a faction's or a thing's."""

from storygate.reader.cast.corpus import Corpus, sample
from storygate.reader.lexicon import Lexicon
from storygate.story.bible import EntityKind

_HEADS = {"things": EntityKind.ITEM, "factions": EntityKind.FACTION, "places": EntityKind.LOCATION}
_ACTS = r" (?:had |\w+ly )?(?:<cast.acts>|[a-z]{3,}ed)\b|'s <people.parts>\b"
_SPEAKS = r" (?:said|asked|looked|smiled|laughed|nodded|sighed)\b"
_ALSO_ADJECTIVES = ("Old", "Little", "Big")
_LOOK_BACK = 20


def head_word(name: str) -> str:
    """The "horn" of Silver Horn and of Horn of Plenty."""
    return name.partition(" of ")[0].rpartition(" ")[2].lower()


def kind_by_head(name: str, lexicon: Lexicon) -> EntityKind | None:
    return next((kind for words, kind in _HEADS.items() if head_word(name) in lexicon.words(f"cast.{words}")), None)


def without_titles(name: str, lexicon: Lexicon) -> list[str]:
    return [word for word in name.split() if word.lower().rstrip(".") not in lexicon.words("cast.titles")]


class Uses:
    """The places where one name stands."""

    def __init__(self, name: str, places: list[int], corpus: Corpus) -> None:
        self._name, self._places, self._corpus = name, sample(places), corpus
        self._acts = self._followed(_ACTS) + self._preceded(r"\b(?:said|asked|cried|told) ")
        self._articles = self._preceded(r"\b(?:the|an?) ")
        self._settled = max(0, self._preceded(r"\b<cast.settles> (?:the )?") - self._followed("'s "))

    def kind(self, surnames: set[str]) -> EntityKind | None:
        """`surnames` are the words that follow a title somewhere in the book."""
        name, lexicon, count = self._name, self._corpus.lexicon, len(self._places)
        bare, head = without_titles(name, lexicon), kind_by_head(name, lexicon)
        if not bare or "'s " in name:
            return head if bare else None
        titled = len(bare) < len(name.split()) and not (head and name.startswith(_ALSO_ADJECTIVES))
        if titled or (len(bare) == 2 and bare[1] in surnames) or self._preceded(r"\b(?:I'm|I am|name is|name's) "):
            return EntityKind.CHARACTER
        if head and (" " in name or self._articles) and 3 * (self._acts - self._articles) < count:
            return head
        if 2 * self._articles > count:
            return self._kind_with_article()
        if self._acts > self._settled or (self._acts and 4 * self._settled < count):
            return EntityKind.CHARACTER
        if self._settled or 2 * self._preceded(r"\b<cast.goes> ") > count > 1:
            return EntityKind.LOCATION
        return EntityKind.CHARACTER if len(bare) == 2 or self.is_personal() else None

    def is_personal(self) -> bool:
        """Whether it acts, owns or is called."""
        text, size = self._corpus.text, len(self._name)
        called = (at for at in self._places if text[at + size] in ",.?!" and text[at - 2 : at].strip()[-1:] in ",“")
        return bool(self._acts or self._followed("'s |, (?:who|a|the) ") or any(map(self._corpus.quoted, called)))

    def _kind_with_article(self) -> EntityKind | None:
        single, handled = not self._name.endswith("s"), self._preceded(r"\b<cast.handles> the ")
        if single and self._followed(_SPEAKS):
            return EntityKind.CHARACTER
        if self._settled > handled:
            return EntityKind.LOCATION
        if single and handled:
            return EntityKind.ITEM
        return EntityKind.FACTION if self._acts else None

    def _preceded(self, template: str) -> int:
        pattern = self._corpus.lexicon.pattern(rf"(?i)(?:{template})$")
        return sum(bool(pattern.search(self._corpus.text, max(0, at - _LOOK_BACK), at)) for at in self._places)

    def _followed(self, template: str) -> int:
        pattern = self._corpus.lexicon.pattern(template)
        return sum(bool(pattern.match(self._corpus.text, at + len(self._name))) for at in self._places)
