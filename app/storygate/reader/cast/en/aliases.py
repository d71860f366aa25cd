"""Joins the ways in which one English name is written."""

from collections import defaultdict

from storygate.reader.cast.corpus import Corpus, Found
from storygate.reader.cast.en.kinds import head_word, without_titles
from storygate.reader.cast.gender import genders_by_pronoun, titled_gender
from storygate.reader.gender import Gender
from storygate.story.bible import EntityKind


def join_aliases(found: list[Found], corpus: Corpus) -> list[Found]:
    """Puts "Ann", "Dr Lee" and "Lee" under "Ann Lee", unless somebody else has a claim to them."""
    kept: list[Found] = []
    genders = genders_by_pronoun(corpus, {each.name: each.name for each in found}, margin=1)
    bearers: defaultdict[str, list[Found]] = defaultdict(list)
    for each in sorted(
        found, key=lambda each: (-len(without_titles(each.name, corpus.lexicon)), -len(each.places), each.name)
    ):
        words = without_titles(each.name, corpus.lexicon)
        options = [other for other in bearers[words[0]] if _is_short_for(each, words, other, genders, corpus)]
        if len(options) > 1:
            options = [other for other in options if other.kind is each.kind] or options
        if len(options) > 1 and len(words) < len(each.name.split()):
            options = [other for other in options if other.name.split()[0] == each.name.split()[0]] or options
        if len(options) == 1:
            options[0].aliases.append(each.name)
            options[0].places = sorted(options[0].places + each.places)
        elif (
            not options
            or len(words) < len(each.name.split())
            or len(each.places) > 5 * sum(len(other.places) for other in options)
        ):
            kept.append(each)
            for word in {*words, *(words[0][:size] for size in range(3, len(words[0]) - 1))}:
                bearers[word].append(each)
    for each in kept:
        bare = " ".join(without_titles(each.name, corpus.lexicon))
        if each.kind is EntityKind.CHARACTER and " " in bare and bare != each.name and bare in corpus.text:
            each.name, each.aliases = bare, [name for name in (each.name, *each.aliases) if name != bare]
    return sorted(kept, key=lambda each: -len(each.places))


def _is_short_for(short: Found, words: list[str], full: Found, voted: dict[str, Gender], corpus: Corpus) -> bool:
    if full.kind is not EntityKind.CHARACTER:
        return short.kind is full.kind and short.name.lower() == head_word(full.name)
    if words == without_titles(full.name, corpus.lexicon) and len(words) > 1:
        return True
    if short.kind is not EntityKind.CHARACTER and len(short.places) > 2:
        return False

    def gender(name: str) -> str | None:
        first = name.partition(" ")[0]
        return (
            titled_gender(name, corpus.lexicon)
            or corpus.lexicon.meanings("people.given_names").get(first.lower())
            or voted.get(name)
            or voted.get(first)
        )

    own, theirs = gender(short.name), next(filter(None, map(gender, (full.name, *full.aliases))), None)
    if (
        short.name == without_titles(full.name, corpus.lexicon)[0]
        and len(without_titles(full.name, corpus.lexicon)) > 1
    ):
        return True
    if short.name.startswith(("Mrs", "Lady")) and theirs != "female":
        return False
    untitled = len(words) == len(short.name.split())
    return (untitled or own == theirs or not own or not theirs) and (
        len(words) == 1 or set(words) <= set(full.name.split())
    )
