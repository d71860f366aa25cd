"""Cuts a sentence down to a line that can be read out of its place: pronouns named, speech attributed."""

from collections.abc import Sequence
from functools import cache

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.story.message import Language

_STAGE_MARKS = "△▲ 　"


@cache
def lexicon_of(language: Language) -> Lexicon:
    return Lexicon(language)


def form(language: Language, key: str, /, **parts: str) -> str:
    """One of the ways in which a language joins and punctuates."""
    return str(lexicon_of(language).data(f"memory.forms.{key}")).format_map(parts)


def shortened(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    cut = text[: max(0, limit - 1)]
    if cut[-1:].isascii() and " " in cut[limit // 2 :]:
        cut = cut.rpartition(" ")[0]
    return (cut.rstrip(" ,，、；;") + "…")[:limit]


def phrase(page: Page, clauses: Sequence[Clause], weights: Sequence[float], limit: int, about: str = "") -> str:
    """The weightiest clause, with as many of its neighbours as fit. The entity `about` is sure to be named."""
    first = last = max(range(len(clauses)), key=weights.__getitem__)

    def worded(start: int, end: int, most: int | None = None) -> str:
        return _worded(page, clauses[start : end + 1], about, most)

    while True:
        # What comes before a clause usually holds its subject, so it wins a tie.
        options = [(weights[first - 1] + 0.1, first - 1, last)] if first else []
        options += [(weights[last + 1], first, last + 1)] if last + 1 < len(clauses) else []
        fitting = [option for option in options if len(worded(*option[1:])) <= limit]
        if not fitting:
            break
        _, first, last = max(fitting)
    whole = worded(first, last)
    if len(whole) <= limit:
        return whole
    length = len(_named(page, clauses[first : last + 1])[0])
    return shortened(worded(first, last, max(limit // 2, length - (len(whole) - limit))), limit)


def _worded(page: Page, clauses: Sequence[Clause], about: str, most: int | None) -> str:
    language, name, lead = page.lexicon.language, page.bible.name, clauses[0]
    words, named = _named(page, clauses)
    words = shortened(words, most) if most else words
    if lead.quoted and lead.speaker and lead.speaker_sure:
        named.add(lead.speaker)
        addressed = page.lexicon.find("memory.second_person", page.text[lead.start : clauses[-1].end])
        if addressed and lead.addressee and lead.addressee_sure and lead.addressee != lead.speaker:
            named.add(lead.addressee)
            words = form(language, "says_to", speaker=name(lead.speaker), addressee=name(lead.addressee), words=words)
        else:
            words = form(language, "says", speaker=name(lead.speaker), words=words)
    elif lead.quoted:
        words = form(language, "quote", words=words)
    elif lead.subject and lead.subject not in named and lead.subject_sure and not lead.subject_mention and not named:
        named.add(lead.subject)
        words = form(language, "about", sentence=words, name=name(lead.subject))
    elif language == "en":
        words = words[:1].upper() + words[1:]
    if about in page.bible.by_id and about not in named:
        words = form(language, "about", sentence=words, name=name(about))
    return words


def _named(page: Page, clauses: Sequence[Clause]) -> tuple[str, set[str]]:
    """The words with each person's first pronoun replaced by their name, and who is then named."""
    parts, named, done = [], set(), clauses[0].start
    for mention in (mention for clause in clauses for mention in clause.mentions):
        if mention.form == "name":
            named.add(mention.entity)
        elif mention.entity not in named and mention.entity in page.bible.by_id and not clauses[0].quoted:
            if page.text[mention.start : mention.end] in page.lexicon.words("memory.third_person") and mention.sure:
                parts += [page.original[done : mention.start], page.bible.name(mention.entity)]
                done = mention.end
                named.add(mention.entity)
            elif page.bible.by_id[mention.entity].narrator:
                named.add(mention.entity)
    words = ("".join(parts) + page.original[done : clauses[-1].end]).lstrip(_STAGE_MARKS)
    return (words.replace("【", "").replace("】", " ") if any(each.panel for each in clauses) else words), named
