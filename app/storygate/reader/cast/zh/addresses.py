"""Forms of address that a short text uses too seldom for them to be found on their own: 林师姐, 晚儿, 欧阳."""

from collections import defaultdict
from collections.abc import Iterator

from storygate.reader.cast.corpus import Corpus, Found
from storygate.reader.zh.edges import splits_word, stands_clear
from storygate.reader.zh.name_parts import given_name
from storygate.reader.zh.words import frequency
from storygate.story.bible import EntityKind

_EVERYDAY = 300


def with_addresses(people: list[Found], corpus: Corpus) -> list[Found]:
    """Adds them as doubtful, so that each stands only if it is joined to somebody."""
    if not corpus.short:
        return people
    known = {person.name for person in people}
    forms: defaultdict[str, bool] = defaultdict(bool)
    for person in people:
        for form, unmistakable in _forms(person.name, corpus):
            forms[form] |= unmistakable
    places = corpus.own_places(sorted({*known, *forms}))
    return people + [
        Found(EntityKind.CHARACTER, form, places[form], doubtful=True)
        for form, unmistakable in forms.items()
        if form not in known and places[form] and _is_used_as_name(form, places[form], unmistakable, corpus)
    ]


def _forms(name: str, corpus: Corpus) -> Iterator[tuple[str, bool]]:
    """Each form, and whether it can be nothing but a name."""
    given = given_name(name, corpus.lexicon)
    if not given:
        return
    surname, last = name.removesuffix(given), given[-1]
    titled = corpus.lexicon.pattern(f"{surname}<cast.titles>").findall(corpus.text)
    yield from ((form, len(form) > 2) for form in titled)
    yield from ((form, frequency(form) < 10) for form in (given, surname) if len(form) == 2)
    pet_names = (f"老{surname}", f"小{surname}", f"阿{last}", f"小{last}", f"{last}儿", last * 2, f"{last}子")
    yield from ((form, form[0] == "老" and frequency(form) < 10) for form in pet_names)
    yield from ((last + suffix, True) for suffix in ("哥儿", "姐儿", "丫头"))


def _is_used_as_name(form: str, places: list[int], unmistakable: bool, corpus: Corpus) -> bool:
    text = corpus.text
    if unmistakable:
        return 2 * sum(stands_clear(text, at, at + len(form)) for at in places) > len(places)
    acts = corpus.lexicon.pattern("<cast.adverbs>{0,2}(?:<cast.speaks>|<cast.acts>)")
    opening = [at for at in places if text[at - 1] in "\n，。！？“”：△" and not splits_word(text, at + len(form))]
    called = sum(text[at + len(form)] in "，！？…" and (corpus.script or corpus.quoted(at)) for at in opening)
    acting = sum(bool(acts.match(text, at + len(form))) for at in opening)
    signs = called + (acting if frequency(form) < _EVERYDAY or form[0] == "老" else 0)
    return 4 * signs >= len(places) or (form[0] == "老" and 2 * len(opening) >= len(places) > 2)
