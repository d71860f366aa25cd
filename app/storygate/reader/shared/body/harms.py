"""How badly a part is hurt, by the words for harm that are said of it."""

from collections.abc import Iterable, Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.body.limbs import Limb, limbs_in
from storygate.reader.shared.surroundings import has, nearby, reach_on, words_in
from storygate.story.body import Gravity

_WORST_LAST = list(Gravity)
SENSES = ("eye", "ear")
_PAIRED = ("arm", "leg", *SENSES)
_PIECE = r"了?[一两二三四半大小好几]{1,2}[截根节处段个]|了?<body.parts>|以?[后之]|，"
_A_BIT = r"了?(?:一大?[块片角层]|半边|块)| (?:the top|the tip|part|a piece|a chunk)"
_HAS_OBJECT = r"了?(?:[那这][^条只]|[他她]的?)."
_ON_IT = r"[上里中间]?的[^伤创]"
"""After a limb: 左脚的鞋带断了."""
_PASSIVE = r"[^，用把]{0,4}?[被叫让给]"
_STILL_THE_LIMB = r"(?: |<wounds.at_once>){0,6}(?:[被叫让][^，]{1,8}|[^，]?)"
CLOSE = {"zh": 4, "en": 18}


def harm_words(page: Page, start: int, end: int) -> Iterator[tuple[int, int, Gravity]]:
    found = words_in(page, "wounds.gravity", start, end)
    harmless = words_in(page, "wounds.harmless", start, end) if found else []
    for first, last in found:
        if not any(low < last and first < high for low, high in harmless):
            yield first, last, Gravity(page.meaning("wounds.gravity", first, last))


def gravity_in(page: Page, limb: Limb, start: int, end: int) -> Gravity | None:
    name = limb.part.name
    if name in SENSES and has(page, f"wounds.fails.{name}", max(start, limb.start - 24), end):
        return None if limb.part.side == "both" or is_passing(page, limb.clause) else Gravity.USELESS
    close = CLOSE[page.lexicon.language]
    owner, found = page.before(limb.clause, limb.start), []
    for first, last, gravity in harm_words(page, start, end):
        word = page.text[first:last]
        sense = page.lexicon.meanings("wounds.senses").get(word)
        if sense and sense != limb.part.limb:
            continue
        if word in page.lexicon.words("wounds.vague") and not _is_said_of(page, limb, first, last):
            continue
        if has(page, "wounds.averted", max(start, first - close), first):
            continue
        if word.endswith("血") and page.possessor(limb.clause, last - 1) not in (None, owner):
            continue  # Somebody else's blood.
        if page.lexicon.pattern(_A_BIT).match(page.text, last) and gravity is Gravity.LOST:
            gravity = Gravity.HURT
        if gravity is not Gravity.HURT and not _befalls(page, limb, first, last):
            continue
        if gravity is not Gravity.HURT and limb.part.limb not in _PAIRED:
            gravity = Gravity.HURT
        if name == "shoulder" and gravity is not Gravity.DISABLED:
            gravity = Gravity.HURT  # It is the arm that is lost at the shoulder.
        found.append(Gravity.HURT if gravity is Gravity.DISABLED and name in SENSES else gravity)
    return worst(found)


def _is_said_of(page: Page, limb: Limb, first: int, last: int) -> bool:
    """Whether a word is tied to the limb: by standing near it or its bones, as its passive, or as its attribute."""
    clause, close = page.clause_at(first) or limb.clause, CLOSE[page.lexicon.language]
    if clause is not limb.clause:
        named = limbs_in(page, clause, clause.start, first) or has(page, "wounds.bones", clause.start, first)
        return bool(named or page.lexicon.pattern(_STILL_THE_LIMB).fullmatch(page.text, clause.start, first))
    on_it = page.lexicon.pattern(_ON_IT).match(page.text, limb.end, first)
    if on_it and not (limbs_in(page, clause, limb.end, first) or has(page, "wounds.bones", limb.end, first)):
        return False
    if max(first - limb.end, limb.start - last) <= close:
        return True
    if last <= limb.start:
        return page.text[limb.start - 1] == "的" and not any(
            last <= each.end <= limb.start for each in characters(clause)
        )
    return _is_passive(page, limb) or has(page, "wounds.bones", limb.end, first)


def _is_passive(page: Page, limb: Limb) -> bool:
    return bool(page.lexicon.pattern(_PASSIVE).match(page.text, limb.end, limb.clause.end))


def _befalls(page: Page, limb: Limb, first: int, last: int) -> bool:
    """Whether a grave word is said of the limb itself, and not of the sword in it or the strength that left it."""
    clause = page.clause_at(first) or limb.clause
    word = page.text[first:last]
    if word in page.lexicon.words("wounds.soft") and is_passing(page, clause):
        return False
    if word in page.lexicon.words("wounds.emptied"):
        return limb.part.name == "eye" or has(page, "body.sleeves", limb.start, reach_on(page, clause, limb.end))
    if word in page.lexicon.words("wounds.known"):
        return True
    if last <= limb.start:
        if clause.quoted and page.lexicon.language == "zh" and not {"了", "的"} & {word[-1], page.text[last]}:
            return False  # 打断你的腿 is a threat.
        since = max((each.end for each in characters(clause) if last <= each.end <= limb.start), default=last)
        return bool(page.lexicon.pattern("(?: |<wounds.before_part>){0,8}").fullmatch(page.text, since, limb.start))
    if has(page, "wounds.holds", limb.end, min(first, limb.end + CLOSE[page.lexicon.language])):
        return False
    if page.lexicon.pattern(_HAS_OBJECT).match(page.text, last, clause.end):
        return False
    plain = clause is limb.clause and word not in page.lexicon.words("wounds.vague")
    if plain or page.lexicon.language != "zh" or word in page.lexicon.words("wounds.intransitive"):
        return True
    return page.text[last : min(clause.end, last + 3)] in ("", "了", "去", "了去", "的", "来") or bool(
        page.lexicon.pattern(_PIECE).match(page.text, last, clause.end)
    )


def is_passing(page: Page, clause: Clause) -> bool:
    around = nearby(page, clause, 1, 1)
    return has(page, "wounds.passing", around[0].start, around[-1].end)


def worst(gravities: Iterable[Gravity]) -> Gravity | None:
    return max(gravities, key=_WORST_LAST.index, default=None)
