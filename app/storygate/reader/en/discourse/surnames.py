"""A title and a surname that several of the cast share: "Miss Grey", "Captain Grey"."""

from collections import Counter, defaultdict

from storygate.reader.page import Mention, Page
from storygate.story.bible import EntityKind

_TITLED = r"\b(?P<title><people.titles>|<people.ranks>)\.? (?P<surname>\w+)"
_FAR_MORE = 3


def add_titled_surnames(page: Page) -> None:
    """The title's gender may tell them apart; failing that, it is whoever the chapter is clearly about."""
    families = page.lexicon.once("surnames.shared", lambda: _families(page))
    named = Counter(each.entity for clause in page.clauses for each in clause.mentions) if families else Counter()
    for clause, match in page.matches(_TITLED) if families else ():
        start, end = match.span("surname")
        taken = any(each.start < end and each.end > start for each in clause.mentions)
        if taken or match["surname"] not in families or not page.original[start].isupper():
            continue
        gender = page.lexicon.meanings("people.titles").get(match["title"])
        fitting = [each for each in families[match["surname"]] if gender in (None, page.genders.get(each))]
        first, *others = sorted(fitting, key=named.__getitem__, reverse=True) or [""]
        if first and all(named[first] > _FAR_MORE * named[other] for other in others):
            mention = Mention(start, end, first, EntityKind.CHARACTER, sure=False)
            clause.mentions = sorted([*clause.mentions, mention], key=lambda each: each.start)


def _families(page: Page) -> dict[str, list[str]]:
    bearers: defaultdict[str, list[str]] = defaultdict(list)
    for person in page.bible.of_kind(EntityKind.CHARACTER):
        if " " in person.name:
            bearers[person.name.lower().rpartition(" ")[2]].append(person.id)
    return {surname: people for surname, people in bearers.items() if len(people) > 1}
