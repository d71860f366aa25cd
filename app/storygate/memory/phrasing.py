"""Cuts a sentence down to a line that can be read out of its place: pronouns named, speech attributed."""

from collections.abc import Sequence
from functools import cache

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Page
from storygate.story.bible import EntityKind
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

    if clauses[-1].end - clauses[0].start <= limit and len(whole := worded(0, len(clauses) - 1)) <= limit:
        return whole
    while True:
        # What comes before a clause usually holds its subject, so it wins a tie, and more while there is none.
        pull = 0.1 if clauses[first].subject_mention else 1.5
        options = [(weights[first - 1] + pull, first - 1, last)] if first else []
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
    language, lead = page.lexicon.language, clauses[0]
    words, named = _named(page, clauses)
    words = shortened(words, most) if most else words
    missing = []
    if not lead.quoted:
        words = words[:1].upper() + words[1:]
        if lead.subject and lead.subject not in named and _hides_subject(page, lead, named):
            missing.append(page.bible.name(lead.subject))
            named.add(lead.subject)
    elif speaker := _speaker(page, lead):
        addressee = _addressee(page, clauses, named)
        named |= {lead.speaker or "", addressee}
        key = "says_to" if addressee else "says"
        words = form(language, key, speaker=speaker, addressee=page.bible.name(addressee), words=words)
    else:
        words = form(language, "quote", words=words)
    if about in page.bible.by_id and about not in named:
        missing.append(page.bible.name(about))
    return form(language, "about", sentence=words, name=form(language, "comma").join(missing)) if missing else words


def _hides_subject(page: Page, clause: Clause, named: set[str]) -> bool:
    """The subject is a pronoun, or is left out. A sentence that opens with other names is most likely about them."""
    if clause.subject not in page.bible.by_id or not clause.subject_sure:
        return False
    if clause.subject_mention:
        return clause.subject_mention.form == "pronoun"
    return not named or page.sentence(clause)[0] is not clause


def _speaker(page: Page, clause: Clause) -> str:
    """In a script, somebody outside the cast goes by the label of their line."""
    if clause.speaker and clause.speaker_sure:
        return page.bible.name(clause.speaker)
    line = page.between(page.text.rfind("\n", 0, clause.start) + 1, clause.start) if page.script else []
    if not line or line[0].part != "label":
        return ""
    return page.original[line[0].start : line[0].start + len(line[0].text.partition("（")[0])].strip()


def _addressee(page: Page, clauses: Sequence[Clause], named: set[str]) -> str:
    """Who "you" is, where the speech itself names nobody."""
    lead = clauses[0]
    addressed = page.lexicon.find("memory.second_person", page.text[lead.start : clauses[-1].end])
    anybody_named = any(page.bible.kind_of(entity) is EntityKind.CHARACTER for entity in named)
    known = lead.addressee_sure and lead.addressee != lead.speaker
    return (lead.addressee or "") if addressed and known and not anybody_named else ""


def _named(page: Page, clauses: Sequence[Clause]) -> tuple[str, set[str]]:
    """The words with each person's first pronoun or clipped name put in full, and who is then named."""
    parts, named = [], set()
    done, end = _opening(page, clauses[0]), clauses[-1].end
    for clause, mention in [(own, each) for own in clauses for each in own.mentions if each.start >= done]:
        entity = page.bible.by_id.get(mention.entity)
        if entity is None or entity.id in named:
            continue
        word = page.text[mention.start : mention.end]
        # A pronoun that is not the subject is misread too often, and a wrong name misleads more than none.
        leads = mention == clause.subject_mention or mention.start == _opening(page, clause)
        clipped = len(word) == 1 and word in entity.name[1:]
        stands_in = clipped or (leads and word in page.lexicon.words("memory.third_person"))
        if stands_in and mention.sure and not clauses[0].quoted:
            parts += [page.original[done : mention.start], entity.name]
            done = mention.end
            named.add(entity.id)
        elif mention.form == "name" or (entity.narrator and not clauses[0].quoted):
            named.add(entity.id)
    words = "".join(parts) + page.original[done : end + (page.text[end : end + 1] in ("？", "?"))]
    return (words.replace("【", "").replace("】", " ") if any(each.panel for each in clauses) else words), named


def _opening(page: Page, clause: Clause) -> int:
    """Where the clause begins, past a script's marks and words that only link it to what came before."""
    lead = page.lexicon.pattern(rf"[{_STAGE_MARKS}]*(?:<memory.openers>(?![a-z']) *(?=\w))?")
    found = lead.match(page.text, clause.start, clause.end)
    return found.end() if found else clause.start
