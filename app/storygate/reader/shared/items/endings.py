"""Ends of a cast item that no phrase states: signs of ruin beside its name, and the use of a thing that works once."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.items.grammar import Reference
from storygate.reader.shared.sketch import near
from storygate.story.claims import Attribute, Claim, Telling
from storygate.story.handling import SET_OFF, WORKS_ONCE, Act, Handling

_CLAUSES_DESCRIBING = 7


def single_use(page: Page, reference: Reference) -> Iterator[Claim]:
    clause, mention, _ = reference
    after = page.clauses[clause.index : clause.index + _CLAUSES_DESCRIBING]
    end = max(each.end for each in after if each.paragraph == clause.paragraph)
    if near(page, "items.grammar.once", clause.start, end):
        yield page.claim(clause, WORKS_ONCE, mention.entity, True)
    elif clause.subject and not clause.quoted:
        for start, _ in page.lexicon.find("items.verbs.trigger", clause.text)[:1]:
            verb = clause.start + start
            if not page.after(clause, verb) and page.telling_at(clause, verb) is Telling.NARRATED:
                yield page.claim(clause, SET_OFF, mention.entity, True, event=True, sure=False)


def signs_of_an_end(page: Page, reference: Reference, following: list[Clause], *, wielded: bool) -> Iterator[Claim]:
    """Ashes or an empty bottle in the same breath. It is a guess, so it only ever leads to a warning.

    What a wielded weapon or tool is used on may break instead.
    """
    clause, mention, _ = reference
    sentence = [clause, *(each for each in following if each.sentence == clause.sentence)]
    around = page.text[clause.start : mention.start] + page.text[mention.end : sentence[-1].end]
    alone = not wielded and not page.lexicon.find(
        "items.nouns", page.lexicon.pattern("<items.ends.signs>").sub("", around)
    )
    for each in (clause, *following):
        spent = page.lexicon.find("items.ends.spent", each.text)
        ruined = page.lexicon.find("items.ends.signs", each.text) if alone and each in sentence else []
        for start, _ in (spent or ruined)[:1]:
            if page.telling_at(each, each.start + start) is Telling.NARRATED:
                handling = Handling(Act.CONSUME if spent else Act.DESTROY)
                yield page.claim(each, Attribute.INTACT, mention.entity, False, event=True, sure=False, detail=handling)
                return
