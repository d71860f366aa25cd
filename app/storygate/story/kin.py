"""Ties between people, described in words such as "maternal uncle", and when two of them cannot both hold."""

from functools import cache
from typing import NamedTuple

ADDRESS = "address"
"""What the subject calls the person in the slot. The value is a tie, as for KIN."""
UNNAMED_SIBLING = "unnamed_sibling"
"""The subject has a brother or sister who is not in the cast. The value is the tie."""
RELATIVE_OF = "relative_of"
"""The value is what the subject is to someone, and `sure` says that it is the subject. The detail is an `Among`.

With no subject, it is said of two people on stage, neither of whom the reader is sure of.
"""
PERHAPS_NAMED = "perhaps_named"
"""As KIN, where the slot holds the characters after the word. They count only if a relative has that name."""
BIRTH = "birth"
"""Whether the subject was born to the wife (嫡) or to a concubine (庶)."""
SENIORITY = "seniority"
"""Whether the person in the slot is "elder" or "younger" than the subject."""
ONLY_CHILD = "only child"
"""The value of a KIN claim with no slot: the subject has no brother or sister."""

# Each bond with its male and female names, next to the bond that it is seen as from the other end.
_PAIRS = (
    ("parent father mother", "child son daughter"),
    ("grandparent grandfather grandmother", "grandchild grandson granddaughter"),
    ("elder-kin uncle aunt", "junior-kin nephew niece"),
    ("elder-kin-in-law uncle-in-law aunt-in-law", "junior-kin-in-law"),
    ("parent-in-law father-in-law mother-in-law", "child-in-law son-in-law daughter-in-law"),
    ("sibling brother sister",),
    ("sibling-in-law brother-in-law sister-in-law",),
    ("spouse husband wife",),
    ("cousin",),
    ("betrothed",),
    ("former",),
)
_NAMES = {
    name: (names.split()[0], sex)
    for pair in _PAIRS
    for names in pair
    for name, sex in zip(names.split(), ("", "male", "female"), strict=False)
}
_INVERSES = {one.split()[0]: other.split()[0] for pair in _PAIRS for one, other in zip(pair, pair[::-1], strict=True)}
_TYPED = {
    word: tie
    for tie, words in {
        "father": "父亲 爸爸 爹",
        "mother": "母亲 妈妈 娘",
        "son": "儿子",
        "daughter": "女儿",
        "elder brother": "哥哥 兄长",
        "younger brother": "弟弟",
        "elder sister": "姐姐",
        "younger sister": "妹妹",
        "husband": "丈夫",
        "wife": "妻子",
        "paternal grandfather": "爷爷 祖父",
        "paternal grandmother": "奶奶 祖母",
        "maternal grandfather": "外公",
        "maternal grandmother": "外婆",
        "paternal uncle": "叔叔 伯父",
        "maternal uncle": "舅舅",
        "paternal aunt": "姑姑",
        "maternal aunt": "姨妈",
        "paternal junior-kin": "侄子 侄女",
        "maternal junior-kin": "外甥 外甥女",
        "paternal cousin": "堂哥 堂弟 堂姐 堂妹",
        "maternal cousin": "表哥 表弟 表姐 表妹",
        "school elder sibling": "师兄 师姐",
        "school younger sibling": "师弟 师妹",
        "school parent": "师父",
        "school child": "徒弟",
    }.items()
    for word in words.split()
}
_OPPOSITE_AGE = {"elder": "younger", "younger": "elder"}
_OF_ONE_GENERATION = ("sibling", "cousin", "sibling-in-law")
_CHAINS = {
    ("parent", "parent"): "grandparent",
    ("child", "child"): "grandchild",
    ("parent", "sibling"): "elder-kin",
    ("sibling", "child"): "junior-kin",
    ("parent", "child"): "sibling",
    ("sibling", "parent"): "parent",
    ("sibling", "sibling"): "sibling",
    ("child", "sibling"): "child",
    ("elder-kin", "child"): "cousin",
    ("sibling", "spouse"): "sibling-in-law",
    ("spouse", "sibling"): "sibling-in-law",
    ("spouse", "parent"): "parent-in-law",
    ("child", "spouse"): "child-in-law",
}
_COMPATIBLE = [
    {"cousin", "spouse"},
    {"cousin", "betrothed"},
    {"cousin", "former"},
    {"betrothed", "spouse"},
    {"betrothed", "former"},
    {"spouse", "former"},
    {"elder-kin", "elder-kin-in-law"},
    {"junior-kin", "junior-kin-in-law"},
    {"elder-kin", "parent-in-law"},
    {"junior-kin", "child-in-law"},
]


class Tie(NamedTuple):
    """What one person is to another. An empty field is unknown."""

    bond: str
    sex: str = ""
    age: str = ""
    line: str = ""
    sphere: str = ""
    """Empty for blood and marriage, or else adoptive, sworn or school."""

    def inverse(self) -> "Tie":
        age = _OPPOSITE_AGE.get(self.age, "") if self.bond in _OF_ONE_GENERATION else ""
        return Tie(_INVERSES[self.bond], "", age, self.line, self.sphere)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.sphere, self.line, self.age, self.sex, self.bond)))

    def then(self, step: "Tie") -> "Tie | None":
        """What my relative's relative is to me, where that is certain."""
        bond = _CHAINS.get((self.bond, step.bond))
        if bond is None or self.sphere or step.sphere:
            return None
        by_line = bond in ("grandparent", "grandchild", "elder-kin", "junior-kin")
        line = {"male": "paternal", "female": "maternal"}.get(self.sex, "") if by_line else ""
        if bond == "cousin" and self.line and self.sex:
            # Only a father's brother's child is 堂.
            line = "paternal" if (self.line, self.sex) == ("paternal", "male") else "maternal"
        return Tie(bond, step.sex, "", line)

    @property
    def is_by_blood(self) -> bool:
        return (
            not self.sphere and self.bond not in ("spouse", "betrothed", "former") and not self.bond.endswith("in-law")
        )

    @property
    def has_rivals(self) -> bool:
        """Whether a word that differs only in age or in the side of the family could be put for it."""
        return bool(self.age or self.line)

    def agrees_with(self, other: "Tie") -> bool:
        return (self.bond, self.sphere) == (other.bond, other.sphere) and not self.excludes(other)

    def is_mistaken_for(self, other: "Tie") -> bool:
        """The slips that writers make, and that are seldom true of one person with two relatives."""
        alike = self.bond == other.bond or {self.bond, other.bond} == {"sibling", "cousin"}
        return alike and self.excludes(other) and not _differ(self.sex, other.sex)

    def excludes(self, other: "Tie") -> bool:
        if self.sphere != other.sphere:
            return False
        if self.bond != other.bond:
            return {self.bond, other.bond} not in _COMPATIBLE
        return _differ(self.sex, other.sex) or _differ(self.age, other.age) or _differ(self.line, other.line)


class Term(NamedTuple):
    """What the reader knows of a kinship word, so that a fix can be put in the writer's register."""

    opposite: str = ""
    """The same word with elder and younger exchanged."""
    inverses: tuple[str, str] = ("", "")
    """What the subject is called in return, if male and if female."""
    plain: str = ""
    """The word as it can stand in another sentence: 叔叔 for 叔, 女儿 for 之女."""
    ordinal: str = ""
    """The 二 of 二叔."""
    by_blood: bool = False
    names_pair: bool = False
    """It names both people (兄妹), so it cannot stand for one of them."""


class Among(NamedTuple):
    """What is known of the other person in a tie, where a pronoun or a speaker may leave them open."""

    likeliest: str
    certain: bool
    sex: str
    stage: frozenset[str]
    """Who has lately been mentioned."""
    term: Term
    inverted: bool
    """The word names the other person, and not the subject."""
    present: bool = False
    """They are in view, or pointed at: 这个侄子."""
    sole: bool = False
    """They are the only one: 只有一个妹妹."""

    @property
    def people(self) -> frozenset[str]:
        return frozenset({self.likeliest}) if self.certain else self.stage

    @property
    def unnamed(self) -> bool:
        return self.inverted and not self.likeliest

    def may_be(self, other: "Among") -> bool:
        two = self.certain and other.certain and self.likeliest != other.likeliest
        return not two and not _differ(self.sex, other.sex)


def _differ(first: str, second: str) -> bool:
    return bool(first and second and first != second)


@cache
def tie_in(value: object) -> Tie | None:
    """None for a relationship in other words, such as the writer's own "rival"."""
    *words, name = _TYPED.get(str(value), str(value)).lower().split() or [""]
    if name not in _NAMES or "only" in words:
        return None

    def among(*choices: str) -> str:
        return next((word for word in words if word in choices), "")

    bond, sex = _NAMES[name]
    return Tie(
        bond,
        sex or among("male", "female"),
        among("elder", "younger") or ("elder" if "older" in words else ""),
        among("paternal", "maternal"),
        among("adoptive", "sworn", "school"),
    )
