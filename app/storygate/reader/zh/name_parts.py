"""The parts of a Chinese personal name."""

from storygate.reader.lexicon import Lexicon


def surname_of(name: str, lexicon: Lexicon) -> str:
    surnames = lexicon.words("cast.surnames")
    return next((name[:size] for size in (2, 1) if len(name) > size and name[:size] in surnames), "")


def title_of(name: str, lexicon: Lexicon) -> str:
    """The 师姐 of 林师姐."""
    rest = name[len(surname_of(name, lexicon)) :]
    return (
        rest if rest != name and (rest in lexicon.words("cast.titles") or rest in lexicon.words("cast.elder")) else ""
    )


def familiar_stem(name: str, lexicon: Lexicon) -> str:
    """The 方 of 老方, the 安 of 阿安, the 晚 of 晚儿 and of 晚晚."""
    if len(name) == 2 and (name[0] in lexicon.words("cast.prefixes") or name[0] == name[1]):
        return name[1]
    if len(name) == 3 and name[0] == "老" and name[2] == "头":
        return name[1]
    return name[0] if name[1:] in lexicon.words("cast.pet_suffixes") and not title_of(name, lexicon) else ""


def is_foreign(name: str, lexicon: Lexicon) -> bool:
    return lexicon.words("cast.foreign").issuperset(name.replace("·", ""))


def given_name(name: str, lexicon: Lexicon) -> str:
    """Empty unless this is a surname and a given name."""
    surname = surname_of(name, lexicon)
    return name[len(surname) :] if surname and len(name) - len(surname) <= 2 and not title_of(name, lexicon) else ""
