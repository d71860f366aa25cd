"""Reads wounds and their healing: a part of the body, its side, and any word for harm nearby."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page
from storygate.reader.shared.body.limbs import Grammar, Limb, coded, limbs_in, sided_limbs
from storygate.reader.shared.body.owners import (
    Owner,
    after,
    before,
    described,
    has,
    is_negated,
    is_real,
    nearby,
    owner_of,
    people,
    reach_back,
    reach_on,
    told,
    words_in,
)
from storygate.reader.shared.body.portraits import is_nickname, sufferer, whose
from storygate.reader.shared.body.uses import limb_shown, limb_use, named_uses, wholeness
from storygate.story.body import HEALING_TIME, SOMEONE_HURT, STRUCK, Gravity, Part, Wound, other_side
from storygate.story.claims import Attribute, Claim, Telling

_WORST_LAST = list(Gravity)
_SENSES = ("eye", "ear")
_PAIRED = ("arm", "leg", *_SENSES)
_PIECE = r"了?[一两二三四半大小好几]{1,2}[截根节处段个]|了?<body.parts>|以?[后之]|，"
_PASSIVE = r"[^，用把]{0,4}?[被叫让给]"
_FEW_FINGERS = (
    r"(?:只剩|只有|仅剩|仅有|[少缺没](?=[了一两二三]))[了下]?(?:[一两二三四半][根个截节只]?)?[手小拇食中无]?名?指"
)
_STILL_THE_LIMB = r"(?: |<wounds.at_once>){0,6}(?:[被叫让][^，]{1,8}|[^，]?)"
_UNDERGOES = r"[，。上背心腕被叫,.]|(?<=[背心腕掌])| (?:was|had)"
_CLOSE = {"zh": 4, "en": 18}


def read_wounds(page: Page, grammar: Grammar) -> Iterator[Claim]:
    healings = list(_healings(page))
    yield from healings
    healing = {claim.span.start for claim in healings}
    limbs = list(sided_limbs(page, grammar))
    sided = {limb.clause.index for limb in limbs}
    for limb in limbs:
        if limb.clause.start in healing:
            if limb.side_at and _gravity(page, limb, limb.start, reach_on(page, limb.clause, limb.end)):
                yield from _wound(page, limb, Gravity.HURT, known=True)
        elif is_real(page, limb.clause, limb.start):
            yield from _sided(page, grammar, limb, sided)
        elif _is_asked_after(page, grammar, limb):
            yield from (each._replace(telling=Telling.SPOKEN) for each in _wound(page, limb, Gravity.HURT, known=True))
    for claim in (*_states(page, grammar, sided), *_unsided(page, sided)):
        if claim.span.start not in healing:
            yield claim
    yield from named_uses(page, grammar)
    yield from wholeness(page)
    for clause, start, end in page.cues("wounds.time"):
        if not clause.quoted and clause.telling is Telling.NARRATED:
            yield page.claim(clause, HEALING_TIME, "", page.lexicon.meanings("wounds.time")[page.text[start:end]])


def _is_asked_after(page: Page, grammar: Grammar, limb: Limb) -> bool:
    clause = limb.clause
    doubted = has(page, "body.unreal.cues", reach_back(page, clause, limb.start), limb.start)
    asked = page.lexicon.pattern(grammar.asked_after).match(after(page, clause, limb.end))
    return clause.telling is Telling.SUPPOSED and bool(asked) and not doubted


def _sided(page: Page, grammar: Grammar, limb: Limb, sided: set[int]) -> Iterator[Claim]:
    clause = limb.clause
    if limb.side_at and (sound := page.lexicon.pattern("<wounds.sound> ?$").search(before(page, clause, limb.start))):
        hurt = limb._replace(start=limb.start - len(sound[0]), part=limb.part._replace(side=other_side(limb.part.side)))
        yield from _wound(page, hurt, Gravity.HURT, known=True)
        return
    by_wound = page.lexicon.pattern(grammar.described).search(before(page, clause, limb.start))
    if not by_wound and (use := limb_use(page, grammar, limb)) is not None:
        yield from use
        return
    start, end = reach_back(page, clause, limb.start), reach_on(page, clause, limb.end)
    stretches = [(start, end)]
    if limb.part.side != "both":
        stretches += [(other.start, reach_on(page, other, other.start)) for other in _continuation(page, limb, sided)]
    harms = [(gravity, last) for first, last in stretches if (gravity := _gravity(page, limb, first, last))]
    if _lacks_fingers(page, limb):
        yield from _wound(page, limb._replace(part=limb.part._replace(name="finger")), Gravity.LOST, known=True)
        return
    if not harms:
        yield from limb_shown(page, limb) if limb.side_at is None else _struck(page, limb)
        return
    gravity = max((gravity for gravity, _ in harms), key=_WORST_LAST.index)
    if gravity is Gravity.HURT and limb.part.limb in ("arm", "leg") and _is_ordered_to_rest(page, clause, sided):
        gravity = Gravity.DISABLED
    if gravity is Gravity.LOST and _names_fingers(page, limb):
        limb = limb._replace(part=limb.part._replace(name="finger"))
    if limb.part.side != "both" or gravity is not Gravity.HURT:
        yield from _wound(page, limb, gravity, known=bool(by_wound) or _is_old(page, clause, start, harms[0][1]))


def _struck(page: Page, limb: Limb) -> Iterator[Claim]:
    """A limb that is named amid blows or blood, in words that no list has. Only a later wound can confirm it."""
    index = limb.clause.index
    around = [each for each in page.clauses[max(0, index - 2) : index + 4] if each.paragraph == limb.clause.paragraph]
    first, last = reach_back(page, around[0], around[0].end), reach_on(page, around[-1], around[-1].start)
    violent = has(page, "wounds.blows", first, last) or any(_harms(page, first, last))
    doing = limb.part.name == "hand" and not page.lexicon.pattern(_UNDERGOES).match(page.text, limb.end)
    if violent and not doing and (owner := sufferer(page, limb.clause, limb.start)):
        yield _wound_of(page, owner, limb, Gravity.HURT)._replace(attribute=STRUCK, sure=False)


def _lacks_fingers(page: Page, limb: Limb) -> bool:
    clause = limb.clause
    text = page.text[reach_back(page, clause, limb.start) : reach_on(page, clause, limb.end)]
    return limb.part.name == "hand" and bool(limb.side_at and page.lexicon.pattern(_FEW_FINGERS).search(text))


def _is_ordered_to_rest(page: Page, clause: Clause, sided: set[int]) -> bool:
    """The gravity of a wound is often told a sentence later."""
    for other in page.clauses[clause.index + 1 : clause.index + 9]:
        if other.paragraph != clause.paragraph or other.index in sided:
            break
        if any(is_real(page, other, start) for start, _ in words_in(page, "wounds.rest", other.start, other.end)):
            return True
    return False


def _is_old(page: Page, clause: Clause, start: int, end: int) -> bool:
    """Whether the wound is looked back on: by a word that says so, or because no blow falls in the sentence."""
    if has(page, "wounds.fresh", start, end):
        return False
    around = nearby(page, clause, 3, 2)
    return has(page, "wounds.known", start, end) or not has(page, "wounds.blows", around[0].start, around[-1].end)


def _continuation(page: Page, limb: Limb, sided: set[int]) -> Iterator[Clause]:
    """The next clauses, for as long as they can still be about this limb."""
    owner = owner_of(page, limb.clause, limb.start)
    for other in nearby(page, limb.clause, 0, 3)[1:]:
        parts = limbs_in(page, other, other.start, reach_on(page, other, other.start))
        if other.index in sided or any(each.part.limb != limb.part.limb for each in parts):
            return
        if any(each.form == "name" and not (owner and each.entity == owner.id) for each in people(other)):
            return
        if is_real(page, other, other.end):
            yield other


def _names_fingers(page: Page, limb: Limb) -> bool:
    clause = limb.clause
    parts = limbs_in(page, clause, reach_back(page, clause, limb.start), reach_on(page, clause, limb.end))
    return limb.part.name == "hand" and any(each.part.name == "finger" for each in parts)


def _harms(page: Page, start: int, end: int) -> Iterator[tuple[int, int, Gravity]]:
    found = words_in(page, "wounds.gravity", start, end)
    harmless = words_in(page, "wounds.harmless", start, end) if found else []
    for first, last in found:
        if not any(low < last and first < high for low, high in harmless):
            yield first, last, Gravity(page.lexicon.meanings("wounds.gravity")[page.text[first:last]])


def _gravity(page: Page, limb: Limb, start: int, end: int) -> Gravity | None:
    name = limb.part.name
    if name in _SENSES and has(page, f"wounds.fails.{name}", max(start, limb.start - 24), end):
        return None if limb.part.side == "both" or _is_passing(page, limb.clause) else Gravity.USELESS
    close = _CLOSE[page.lexicon.language]
    found = []
    for first, last, gravity in _harms(page, start, end):
        word = page.text[first:last]
        sense = page.lexicon.meanings("wounds.senses").get(word)
        if sense and sense != limb.part.limb:
            continue
        if word in page.lexicon.words("wounds.vague") and not _is_said_of(page, limb, first, last):
            continue
        if has(page, "wounds.averted", max(start, first - close), first):
            continue
        if gravity is not Gravity.HURT and not _befalls(page, limb, first, last):
            continue
        if gravity is not Gravity.HURT and (limb.part.limb not in _PAIRED or name == "shoulder"):
            gravity = Gravity.HURT
        found.append(Gravity.HURT if gravity is Gravity.DISABLED and name in _SENSES else gravity)
    return max(found, key=_WORST_LAST.index, default=None)


def _is_said_of(page: Page, limb: Limb, first: int, last: int) -> bool:
    """Whether a word is tied to the limb: by standing near it or its bones, as its passive, or as its attribute."""
    clause, close = page.clause_at(first) or limb.clause, _CLOSE[page.lexicon.language]
    if clause is not limb.clause:
        named = limbs_in(page, clause, clause.start, first) or has(page, "wounds.bones", clause.start, first)
        return bool(named or page.lexicon.pattern(_STILL_THE_LIMB).fullmatch(page.text, clause.start, first))
    if max(first - limb.end, limb.start - last) <= close:
        return True
    if last <= limb.start:
        return page.text[limb.start - 1] == "的" and not any(last <= each.end <= limb.start for each in people(clause))
    return _is_passive(page, limb) or has(page, "wounds.bones", limb.end, first)


def _is_passive(page: Page, limb: Limb) -> bool:
    return bool(page.lexicon.pattern(_PASSIVE).match(page.text, limb.end, limb.clause.end))


def _befalls(page: Page, limb: Limb, first: int, last: int) -> bool:
    """Whether a grave word is said of the limb itself, and not of the sword in it or the strength that left it."""
    clause = page.clause_at(first) or limb.clause
    word = page.text[first:last]
    if word in page.lexicon.words("wounds.soft") and _is_passing(page, clause):
        return False
    if word in page.lexicon.words("wounds.emptied"):
        return limb.part.name == "eye" or has(page, "body.sleeves", limb.start, reach_on(page, clause, limb.end))
    if word in page.lexicon.words("wounds.known"):
        return True
    if last <= limb.start:
        if clause.quoted and page.lexicon.language == "zh" and not {"了", "的"} & {word[-1], page.text[last]}:
            return False  # 打断你的腿 is a threat.
        since = max((each.end for each in people(clause) if last <= each.end <= limb.start), default=last)
        return bool(page.lexicon.pattern("(?: |<wounds.before_part>){0,8}").fullmatch(page.text, since, limb.start))
    if has(page, "wounds.holds", limb.end, min(first, limb.end + _CLOSE[page.lexicon.language])):
        return False
    plain = clause is limb.clause and word not in page.lexicon.words("wounds.vague")
    if plain or page.lexicon.language != "zh" or word in page.lexicon.words("wounds.intransitive"):
        return True
    return page.text[last : min(clause.end, last + 3)] in ("", "了", "去", "了去", "的", "来") or bool(
        page.lexicon.pattern(_PIECE).match(page.text, last, clause.end)
    )


def _is_passing(page: Page, clause: Clause) -> bool:
    around = nearby(page, clause, 1, 1)
    return has(page, "wounds.passing", around[0].start, around[-1].end)


def _wound(page: Page, limb: Limb, gravity: Gravity, *, known: bool = False) -> Iterator[Claim]:
    if owner := sufferer(page, limb.clause, limb.start):
        yield _wound_of(page, owner, limb, gravity, known=known)
    elif limb.side_at and not has(page, "body.strangers.others", reach_back(page, limb.clause, limb.start), limb.start):
        yield _wound_of(page, Owner("", False), limb, gravity, known=known)._replace(attribute=SOMEONE_HURT)


def _wound_of(page: Page, owner: Owner, limb: Limb, gravity: Gravity, *, known: bool = False) -> Claim:
    return page.claim(
        limb.clause,
        Attribute.INJURY,
        owner.id,
        gravity.value,
        slot=limb.part.slot,
        event=not known,
        sure=owner.sure,
        focus=limb.side_at,
        telling=told(page, limb.clause, limb.start),
        detail=Wound(
            page.original[limb.start : limb.end],
            owner.named,
            has(page, "wounds.deep", limb.clause.start, reach_on(page, limb.clause, limb.end)),
        ),
    )


def _states(page: Page, grammar: Grammar, sided: set[int]) -> Iterator[Claim]:
    """Blind, one-armed, lame."""
    for clause, start, end in page.cues("wounds.states"):
        word = page.text[start:end]
        if clause.index in sided or not is_real(page, clause, start) or is_negated(page, clause, start):
            continue
        if page.lexicon.pattern(grammar.figurative).match(after(page, clause, end)) or is_nickname(
            page, clause, start, end
        ):
            continue
        if _is_passing(page, clause) or (clause.quoted and word in page.lexicon.words("wounds.insults")):
            continue
        owner = described(page, clause, start, end, whose)
        for key in page.lexicon.data("wounds.states"):
            if owner and word in page.lexicon.words(f"wounds.states.{key}"):
                gravity, part = coded(key)
                yield _wound_of(page, owner, Limb(clause, start, end, part), Gravity(gravity))
    for clause, start, end in page.cues("wounds.faculties"):
        first = reach_back(page, clause, start)
        if clause.index not in sided and has(page, "wounds.deprives", first, start) and is_real(page, clause, start):
            part = Part("both", page.lexicon.meanings("wounds.faculties")[page.text[start:end]])
            if end == clause.end and not has(page, "wounds.briefly", first, end):
                yield from _wound(page, Limb(clause, start, end, part), Gravity.USELESS)


def _unsided(page: Page, sided: set[int]) -> Iterator[Claim]:
    """A wound whose side is not given: 腿摔断了, "his arm was in a sling"."""
    close = _CLOSE[page.lexicon.language]
    for clause, start, end in page.cues("wounds.plain"):
        if clause.quoted or any(other.index in sided for other in nearby(page, clause, 2, 0)):
            continue
        if not is_real(page, clause, start) or is_negated(page, clause, start):
            continue
        if has(page, "wounds.harmless", max(clause.start, start - 1), end):
            continue
        limbs = limbs_in(page, clause, max(clause.start, start - 2 * close), min(clause.end, end + close))
        if not limbs and page.text[start:end] in page.lexicon.words("wounds.rest"):
            beside = (
                limbs_in(page, other, other.start, reach_on(page, other, other.start))
                for other in nearby(page, clause, 1, 1)
            )
            limbs = [limb for found in beside for limb in found if limb.part.limb in ("arm", "leg")]
        if limbs and (gravity := _gravity(page, limbs[0], start, end)):
            limb = limbs[0]
            if limb.part.name in _SENSES and gravity is Gravity.USELESS:
                if limb.start > start or has(page, "wounds.briefly", reach_back(page, clause, start), end):
                    continue  # 瞎了眼 is a reproach.
                limb = limb._replace(part=limb.part._replace(side="both"))
            yield from _wound(page, limb, gravity)
        elif page.text[start:end] in page.lexicon.words("wounds.plain.bodily"):
            yield from _wound(page, Limb(clause, start, end, Part("", "body")), Gravity.HURT)


def _healings(page: Page) -> Iterator[Claim]:
    for clause, start, end in page.cues("wounds.healed"):
        first, last = reach_back(page, clause, start), reach_on(page, clause, end)
        limbs = limbs_in(page, clause, first, last)
        close = _CLOSE[page.lexicon.language] * 2
        limbs = [limb for limb in limbs if max(limb.start - end, start - limb.end) <= close]
        if page.lexicon.language == "en" and page.text[start:end].endswith(" off"):
            limbs = []  # A cast comes off in healing; an arm does not.
        aided = page.lexicon.meanings("wounds.aids").get(page.text[start:end], "")
        if not (
            limbs or aided or has(page, "wounds.ailments", first, last) or has(page, "wounds.recovers", first, last)
        ):
            continue
        if not is_real(page, clause, start) or has(page, "wounds.not_yet", first, start):
            continue
        owner = owner_of(page, clause, limbs[0].start if limbs else start)
        slot = limbs[0].part.slot if limbs else aided
        subjects = [owner.id] if owner else [m.entity for other in nearby(page, clause, 1, 2) for m in people(other)]
        for subject in dict.fromkeys(subjects):
            yield page.claim(clause, Attribute.INJURY, subject, None, slot=slot, event=True, sure=bool(owner))
