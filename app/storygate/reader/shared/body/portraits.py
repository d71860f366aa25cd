"""Whom a description or a wound belongs to where its own clause does not say.

A portrait runs on from an introduction, and a diagnosis follows a fall, so both look further than a subject does.
"""

import re
from collections.abc import Iterator
from itertools import chain

from storygate.reader.page import Clause, Mention, Page, characters
from storygate.reader.shared.owners import Owner, named_next, owner_of
from storygate.reader.shared.surroundings import has, nearby, reach_back, words_in

_LOOKS_BACK = 12
_NAMED_WITHIN = 3
"""Paragraphs after a newcomer's entrance."""
_AROUND = 24
_MOST_RIVALS = 4
_SPLIT_NAME = re.compile(r"姓([^，]{1,2})，?[单双]?[名讳][叫唤为]?一?个?([^，。字]{1,2})")
_PERSON = "(?:<people.strangers>|<people.roles>|<body.figures>)"
_PERSON_EN = r"<body.figures>\b"
# 这人, 那位…老先生, the boy: someone who has just been spoken of.
_POINTED_AT = {
    "zh": f"(?:[这那][个位名][^，]{{0,16}}的|[这那此][个位名]?)[老小女男]?{_PERSON}|这位",
    "en": f"(?:the|this|that) (?:old |young |little )?{_PERSON_EN}",
}
_NEWCOMER = {
    "zh": "(?:(?P<again>[本原也却倒竟乃正就便]{0,2}是?一?[个位名条])|.*?(?<![这那每哪两几第])(?<![第每哪].)[个位名员])"
    f"[^，]{{0,12}}?(?:{_PERSON}|的$)(?![的影数])",
    "en": rf"(?:(?P<again> ?(?:was |is )?an? )|.*?\ban? )(?:[\w-]+ ){{0,3}}{_PERSON_EN}",
}
_INTRODUCTION = {
    "zh": "(?:<body.introduces>|<body.strangers.objects>|叫上了|来了|<people.roles>|<people.dependants>)$"
    "|^[^，了着把向对给跟和与]{0,3}$",
    "en": r"(?:^|\b<body.introduces> )$",
}
_WEARS = (
    r"(?![被让])(?:<body.wears>|<traits.textures>|<body.copulas>|<traits.grooms>|<body.anaphors>|[^，]{2}地|[了着]){0,8}"
    r"(?:(?:[那这一满]{1,2}大?[头脸双对把部颗条绺缕撮]|那?两[道条]|那张)[^，]*|[那这]|(?:[^，]{1,4}(?:似|般|一样)的))?"
)
_WEARS_EN = r" ?(?:and )?|.*\b<body.wears>(?: (?!by |\w+ed |always )[\w-]+){0,5} "
_ANOTHER_DOER = r"^[的让叫]|\b(?:the|an?|his|her|my) \w+ $|^'s "
_SELF_NAMED = ("我叫", "我是", "在下", "俺叫", "my name is")
_TENDED_WITHIN = {"zh": 3, "en": 12}


def whose(page: Page, clause: Clause, at: int) -> Owner | None:
    """The person whose looks, habit or origin is told at this point."""
    owner = owner_of(page, clause, at)
    mention = _holder(page, clause, at)
    if not (owner and owner.named) and (named_after := _named_after(page, clause)):
        return named_after if named_after.id else None
    if _is_plain(page, clause, at) or (mention and clause.quoted):
        return owner
    if clause.quoted and not (_points_at_someone(page, clause, at) or any(map(characters, nearby(page, clause, 4, 0)))):
        return _answerer(page, clause)
    sitter = _sitter(page, clause, at)
    if sitter is None or (owner and owner.id == sitter.id):
        about = () if owner else rivals(page, clause, at, None)
        return Owner(about[0], False, hunch=True) if about else owner
    return sitter if sitter.id else None


def rivals(page: Page, clause: Clause, at: int, owner: Owner | None) -> tuple[str, ...]:
    """Who else a pronoun may mean, the nearest first."""
    if not _points_at_someone(page, clause, at):
        return ()
    back = page.clauses[max(0, clause.index - 2 * _AROUND) : clause.index + 1][::-1]
    on = page.clauses[clause.index + 1 : clause.index + _AROUND // 2]
    about = dict.fromkeys(
        person
        for other in chain(back, on)
        if other.scene == clause.scene
        for person in (*(each.entity for each in characters(other)[: -_AROUND - 1 : -1]), other.speaker)
        if person and not (owner and person == owner.id)
    )
    return tuple(person for person in about if _may_be(page, clause, at, person))[:_MOST_RIVALS]


def sufferer(page: Page, clause: Clause, at: int) -> Owner | None:
    """The person who is hurt at this point: failing a plain word, whoever has just fallen or is being tended."""
    owner, mention = owner_of(page, clause, at), _holder(page, clause, at)
    if _is_plain(page, clause, at):
        return owner
    for other in _earlier(page, clause, _AROUND):
        if clause.subject and other.paragraph != clause.paragraph:
            break
        person = _in_trouble(page, other)
        if person and _may_be(page, clause, at, person):
            return owner if owner and owner.id == person else Owner(person, False)
        if not mention and other.sentence == clause.sentence and characters(other):
            break
    return owner if owner and clause.subject and not mention else whose(page, clause, at)


def doubt_about(page: Page, clause: Clause, owner: Owner) -> int:
    """0 where the owner is sure or the only person of the sentence, 1 for a guess, 2 for a hunch."""
    about = [
        each for other in nearby(page, clause, 4, 0) if other.quoted == clause.quoted for each in characters(other)
    ]
    alone = any(each.sure for each in about) and all(each.entity == owner.id for each in about)
    return 2 if owner.hunch else int(not (owner.sure or alone))


def wearer(page: Page, clause: Clause, start: int, end: int, owner: Owner) -> Owner:
    """Hair or eyes are only a hunch unless words of having or grooming lead from the person to them."""
    lead, english = _lead(page, clause, start), page.lexicon.language == "en"
    own = page.lexicon.pattern(_WEARS_EN if english else _WEARS).fullmatch(lead)
    if own or named_next(page, clause, end) or (english and page.possessor(clause, start)):
        return owner
    return Owner(owner.id, False, hunch=True)


def is_anothers_deed(page: Page, clause: Clause, verb: int) -> bool:
    """It is his heart that leaps, his servant who runs, or the tears."""
    return bool(page.lexicon.pattern(_ANOTHER_DOER).search(_lead(page, clause, verb)))


def is_nickname(page: Page, clause: Clause, start: int, end: int) -> bool:
    """In 光头冷笑一声 and 瞎子摸了过来 the word names a person, and describes nobody."""
    if page.lexicon.language != "zh" or page.text[clause.start : start] not in ("", "那", "那个", "这个", "被", "让"):
        return False
    goes_on = end < clause.end and not page.text.startswith(page.lexicon.ordered("body.after_a_trait"), end)
    return goes_on and page.text[end - 1] in "子头脸个儿巴了"


def _lead(page: Page, clause: Clause, at: int) -> str:
    """The words since the last person."""
    mention = page.before(clause, at)
    return page.text[max(mention.end if mention else 0, reach_back(page, clause, at)) : at]


def _is_plain(page: Page, clause: Clause, at: int) -> bool:
    """Whether the clause itself says whose it is, be that someone outside the cast."""
    mention = _holder(page, clause, at)
    return bool(mention and (mention.sure or mention.form == "description")) or _is_of_a_stranger(page, clause, at)


def _holder(page: Page, clause: Clause, at: int) -> Mention | None:
    """The last person before this point, unless a pronoun that the analysis has left open comes after."""
    mention = page.before(clause, at)
    since = max(mention.end, reach_back(page, clause, at)) if mention else at
    return None if has(page, "body.third_person", since, at) else mention


def _in_trouble(page: Page, clause: Clause) -> str | None:
    if clause.quoted:
        return None
    for person in reversed(characters(clause)[-_AROUND:]):
        first = max(clause.start, person.start - _TENDED_WITHIN[page.lexicon.language])
        if person.entity != clause.subject and has(page, "body.tends", first, min(clause.end, person.end + 2)):
            return person.entity
    falls = words_in(page, "body.mishaps", clause.start, min(clause.end, clause.start + 120))
    victim = owner_of(page, clause, falls[0][0]) if falls else None
    return victim.id if victim else None


def _earlier(page: Page, clause: Clause, most: int) -> Iterator[Clause]:
    before = page.clauses[max(0, clause.index - most) : clause.index]
    return (other for other in reversed(before) if other.scene == clause.scene)


def _opening(page: Page, clause: Clause) -> re.Match[str] | None:
    return page.lexicon.pattern(_POINTED_AT[page.lexicon.language]).match(page.text, clause.start, clause.end)


def _is_of_a_stranger(page: Page, clause: Clause, at: int) -> bool:
    mention, opening = page.before(clause, at), _opening(page, clause)
    since = mention.end if mention else opening.end() if opening else clause.start
    since = max(since, reach_back(page, clause, at))
    return since < at and any(has(page, f"body.strangers.{kind}", since, at) for kind in ("others", "objects"))


def _sitter(page: Page, clause: Clause, at: int) -> Owner | None:
    """Whom the passage has been describing. The id is empty for someone outside the cast."""
    takes_up, points = bool(_opening(page, clause)), _points_at_someone(page, clause, at)
    weighed = _holder(page, clause, at)  # A pronoun that the analysis has weighed yields only to an introduction.
    for other in _earlier(page, clause, _LOOKS_BACK):
        if other.paragraph != clause.paragraph and not (points or takes_up):
            break
        if other.quoted != clause.quoted or (other.quoted and other.paragraph != clause.paragraph):
            continue
        named = [each for each in characters(other)[-_AROUND:] if _may_be(page, clause, at, each.entity)]
        newcomer = _newcomer(page, other)
        if named_in_parts := _named_in_parts(page, other):
            return named_in_parts
        if newcomer and not newcomer["again"]:
            seen = weighed and other.subject_mention and other.sentence != clause.sentence
            return None if seen else _named_later(page, other, newcomer)
        takes_up = takes_up or bool(newcomer or _opening(page, other))
        if named and (takes_up or _is_introduced(page, other, named[-1])):
            return Owner(named[-1].entity, False)
        if other.subject_mention and other.subject_mention in named:
            return None if weighed else Owner(other.subject_mention.entity, False)
        if not (weighed or named or takes_up or other.subject) and _is_of_a_stranger(page, other, other.end):
            return Owner("", False) if other.sentence == clause.sentence else None
    return None


def _newcomer(page: Page, clause: Clause) -> re.Match[str] | None:
    """ "A woman" after the last name. The group `again` is set where it is said of someone already there."""
    since = max((each.end for each in characters(clause)), default=clause.start)
    template = _NEWCOMER[page.lexicon.language]
    return page.lexicon.pattern(template).match(page.text[max(since, clause.end - 80) : clause.end])


def _is_introduced(page: Page, clause: Clause, person: Mention) -> bool:
    if person.form != "name" or person.end != clause.end:
        return False
    lead = page.text[max(clause.start, person.start - 16) : person.start]
    return bool(page.lexicon.pattern(_INTRODUCTION[page.lexicon.language]).search(lead))


def _named_in_parts(page: Page, clause: Clause) -> Owner | None:
    """姓狄，名仁杰. The id is empty for someone outside the cast."""
    found = _SPLIT_NAME.search(page.text, clause.start, min(clause.end, clause.start + 20) + 8)
    if not found or found.start() >= clause.end:
        return None
    name = "".join(found.groups())
    return Owner(next((each.id for each in page.bible.by_id.values() if name in each.spellings), ""), False)


def _answerer(page: Page, clause: Clause) -> Owner | None:
    """“杭州人。” is the speaker's own after a question about nobody else. Any other bare remark may be on anybody."""
    asked = next((other for other in _earlier(page, clause, 3) if other.quoted), None)
    if not (asked and clause.speaker and asked.paragraph != clause.paragraph and page.text[asked.end] in "？?"):
        return None
    of_another = any(each.entity != clause.speaker for each in characters(asked))
    return None if of_another or _points_at_someone(page, asked, asked.end) else Owner(clause.speaker, False)


def _named_after(page: Page, clause: Clause) -> Owner | None:
    """In 乃九江人，姓蒋，名干 the name comes last."""
    for other in nearby(page, clause, 0, 2)[1:]:
        if other.text.startswith(("姓", "复姓", "覆姓")):
            return _named_in_parts(page, other) or Owner("", False)
    return None


def _named_later(page: Page, entrance: Clause, newcomer: re.Match[str]) -> Owner:
    """A newcomer is the next person to be named who was not there before."""
    there = {person for other in (entrance, *_earlier(page, entrance, _AROUND)) for person in _introduced_in(other)}
    nouns = page.lexicon.find("body.sexes", newcomer[0])
    sex = page.lexicon.meanings("body.sexes")[newcomer[0][slice(*nouns[-1])]] if nouns else None
    there |= {person for person, gender in page.genders.items() if sex and gender != sex}
    for other in page.clauses[entrance.index + 1 : entrance.index + 3 * _AROUND]:
        if other.scene != entrance.scene or other.paragraph > entrance.paragraph + _NAMED_WITHIN:
            break
        for person in _introduced_in(other):
            if person not in there and not page.bible.by_id[person].narrator:
                return Owner(person, False, hunch=True)
    return Owner("", False)


def _introduced_in(clause: Clause) -> list[str]:
    """Those who are named in narration, or who name themselves."""
    named = [each for each in characters(clause) if each.form == "name"]
    return [each.entity for each in named if not clause.quoted or clause.text.startswith(_SELF_NAMED)]


def _points_at_someone(page: Page, clause: Clause, at: int) -> bool:
    return bool(_opening(page, clause)) or has(page, "body.third_person", reach_back(page, clause, at), at)


def _may_be(page: Page, clause: Clause, at: int, person: str) -> bool:
    """他 and 她 are of their own sex, and neither the narrator nor the one who says the word."""
    words = words_in(page, "body.third_person", reach_back(page, clause, at), at)
    if not words:
        return not (_opening(page, clause) and page.bible.by_id[person].narrator)
    sex = page.lexicon.meanings("body.third_person")[page.text[slice(*words[-1])]]
    return page.genders.get(person, sex) == sex and not page.bible.by_id[person].narrator and person != clause.speaker
