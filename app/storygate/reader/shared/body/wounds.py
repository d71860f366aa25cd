"""Reads wounds and their healing: a part of the body, its side, and any word for harm nearby."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.body.harms import CLOSE, SENSES, gravity_in, harm_words, is_passing, worst
from storygate.reader.shared.body.healing import healings, skips
from storygate.reader.shared.body.limbs import Grammar, Limb, coded, limbs_in, sided_limbs
from storygate.reader.shared.body.portraits import is_nickname, sufferer, whose
from storygate.reader.shared.body.uses import limb_shown, limb_use, named_uses, wholeness
from storygate.reader.shared.owners import Owner, described, named_next, owner_of
from storygate.reader.shared.reality import is_negated, is_real, told
from storygate.reader.shared.surroundings import after, before, has, nearby, reach_back, reach_on, words_in
from storygate.story.body import DIAGNOSIS, SOMEONE_HURT, STRUCK, Gravity, Part, Wound, other_side
from storygate.story.claims import Attribute, Claim, Telling

_FEW_FINGERS = r"(?:只剩|只有|仅剩|[少缺没]了)下?(?:[一两二三四半][根个截节只])?[手小拇食中]?指(?!头?[能还在可])"
_SOUND = r"(?:<wounds.sound>|(?P<sole><wounds.sole>)[的那一]{1,2}[条只]?) ?$"
_BLOW_WITHIN, _TOLD_WITHIN = 6, 16
"""Clauses."""
_THE_WOUND = r"[上处]?(?:的[^，]?[伤创]|那[道处个条块一片])"
_OF_SOMEONE_ELSE = r"(?:的[瞎独哑聋瘸跛盲]|\bthe \w)$"
"""Up to the first letter of a word such as blind: 他的瞎眼老娘, the blind beggar."""
_UNDERGOES = r"[，。上背心腕被叫,.]|(?<=[背心腕掌])| (?:was|had)"


def read_wounds(page: Page, grammar: Grammar) -> Iterator[Claim]:
    recoveries = list(healings(page))
    yield from recoveries
    healing = {claim.span.start for claim in recoveries}
    limbs = list(sided_limbs(page, grammar))
    sided = {limb.clause.index for limb in limbs}
    for limb in limbs:
        if limb.clause.start in healing:
            if limb.side_at and gravity_in(page, limb, limb.start, reach_on(page, limb.clause, limb.end)):
                yield from _wound(page, limb, Gravity.HURT, known=True)
        elif is_real(page, limb.clause, limb.start):
            yield from _sided(page, grammar, limb, sided)
        elif _is_asked_after(page, grammar, limb):
            yield from (each._replace(telling=Telling.SPOKEN) for each in _wound(page, limb, Gravity.HURT, known=True))
    for claim in (*_states(page, grammar, sided), *_unsided(page, sided, healing)):
        if claim.span.start not in healing:
            yield claim
    yield from _diagnoses(page, healing)
    yield from named_uses(page, grammar)
    yield from wholeness(page)
    yield from skips(page)


def _is_asked_after(page: Page, grammar: Grammar, limb: Limb) -> bool:
    clause = limb.clause
    doubted = has(page, "body.unreal.cues", reach_back(page, clause, limb.start), limb.start)
    asked = page.lexicon.pattern(grammar.asked_after).match(after(page, clause, limb.end))
    return clause.telling is Telling.SUPPOSED and bool(asked) and not doubted


def _sided(page: Page, grammar: Grammar, limb: Limb, sided: set[int]) -> Iterator[Claim]:
    clause, lead = limb.clause, before(page, limb.clause, limb.start)
    if limb.side_at and (sound := page.lexicon.pattern(_SOUND).search(lead)):
        hurt = limb._replace(start=limb.start - len(sound[0]), part=limb.part._replace(side=other_side(limb.part.side)))
        gone = Gravity.USELESS if limb.part.name in SENSES else Gravity.LOST
        yield from _wound(page, hurt, gone if sound["sole"] else Gravity.HURT, known=True)
    elif _lacks_fingers(page, limb):
        yield from _wound(page, limb._replace(part=limb.part._replace(name="finger")), Gravity.LOST, known=True)
    elif not (by_wound := page.lexicon.pattern(grammar.described).search(lead)) and (
        (use := limb_use(page, grammar, limb)) is not None
    ):
        yield from use
    elif not after(page, clause, limb.end).lstrip().startswith(page.lexicon.ordered("wounds.spared")):
        yield from _harmed(page, limb, sided, known=bool(by_wound))


def _harmed(page: Page, limb: Limb, sided: set[int], *, known: bool) -> Iterator[Claim]:
    clause = limb.clause
    start = reach_back(page, clause, limb.start)
    stretches = [(start, reach_on(page, clause, limb.end))]
    if limb.side_at:
        stretches += [(other.start, reach_on(page, other, other.start)) for other in _continuation(page, limb, sided)]
    harms = {last: gravity for first, last in stretches if (gravity := gravity_in(page, limb, first, last))}
    gravity = worst(harms.values())
    if gravity is None or (gravity is Gravity.HURT and not limb.side_at):
        yield from _struck(page, limb) if limb.side_at else limb_shown(page, limb)
        return
    if gravity is Gravity.HURT and limb.part.limb in ("arm", "leg") and _is_ordered_to_rest(page, clause, sided):
        gravity = Gravity.DISABLED
    if gravity is Gravity.LOST and _names_fingers(page, limb):
        limb = limb._replace(part=limb.part._replace(name="finger"))
    yield from _wound(page, limb, gravity, known=known or _is_old(page, limb, start, min(harms)))


def _struck(page: Page, limb: Limb) -> Iterator[Claim]:
    """A limb that is named amid blows or blood, in words that no list has. Only a later wound can confirm it."""
    index = limb.clause.index
    around = [each for each in page.clauses[max(0, index - 2) : index + 4] if each.paragraph == limb.clause.paragraph]
    first, last = reach_back(page, around[0], around[0].end), reach_on(page, around[-1], around[-1].start)
    violent = has(page, "wounds.blows", first, last) or any(harm_words(page, first, last))
    doing = limb.part.name == "hand" and not page.lexicon.pattern(_UNDERGOES).match(page.text, limb.end)
    if violent and not doing and (owner := sufferer(page, limb.clause, limb.start)):
        yield _wound_of(page, owner, limb, Gravity.HURT)._replace(attribute=STRUCK, sure=False)


def _lacks_fingers(page: Page, limb: Limb) -> bool:
    clause = limb.clause
    text = page.text[reach_back(page, clause, limb.start) : reach_on(page, clause, limb.end)]
    return limb.part.name == "hand" and bool(limb.side_at and page.lexicon.pattern(_FEW_FINGERS).search(text))


def _is_ordered_to_rest(page: Page, clause: Clause, sided: set[int]) -> bool:
    """The gravity of a wound is often told a sentence later."""
    for other in page.clauses[clause.index + 1 : clause.index + _TOLD_WITHIN]:
        if other.scene != clause.scene or other.index in sided:
            break
        if any(is_real(page, other, start) for start, _ in words_in(page, "wounds.rest", other.start, other.end)):
            return True
    return False


def _is_old(page: Page, limb: Limb, start: int, end: int) -> bool:
    """Whether the wound is looked back on: as "the wound", by a word that says so, or because no blow falls."""
    if page.lexicon.pattern(_THE_WOUND).match(page.text, limb.end, limb.clause.end):
        return True
    if has(page, "wounds.fresh", start, end):
        return False
    index, last = limb.clause.index, nearby(page, limb.clause, 0, 2)[-1]
    lately = [each for each in page.clauses[max(0, index - _BLOW_WITHIN) : index + 1] if each.scene == last.scene]
    first = reach_back(page, lately[0], lately[0].end)
    return has(page, "wounds.known", start, end) or not has(page, "wounds.blows", min(first, start), last.end)


def _continuation(page: Page, limb: Limb, sided: set[int]) -> Iterator[Clause]:
    """The next clauses, for as long as they can still be about this limb."""
    owner = owner_of(page, limb.clause, limb.start)
    for other in nearby(page, limb.clause, 0, 3)[1:]:
        parts = limbs_in(page, other, other.start, reach_on(page, other, other.start))
        if other.index in sided or any(each.part.limb != limb.part.limb for each in parts):
            return
        if any(each.form == "name" and not (owner and each.entity == owner.id) for each in characters(other)):
            return
        if is_real(page, other, other.end):
            yield other


def _names_fingers(page: Page, limb: Limb) -> bool:
    clause = limb.clause
    parts = limbs_in(page, clause, reach_back(page, clause, limb.start), reach_on(page, clause, limb.end))
    return limb.part.name == "hand" and any(each.part.name == "finger" for each in parts)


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
            owner.named or (owner.sure and _is_named(page, limb.clause, owner.id)),
            has(page, "wounds.deep", limb.clause.start, reach_on(page, limb.clause, limb.end)),
            has(page, "wounds.long_ago", limb.clause.start, reach_on(page, limb.clause, limb.end)),
        ),
    )


def _is_named(page: Page, clause: Clause, person: str) -> bool:
    return any(
        each.entity == person and each.form == "name"
        for other in nearby(page, clause, 3, 0)
        for each in characters(other)
    )


def _states(page: Page, grammar: Grammar, sided: set[int]) -> Iterator[Claim]:
    """Blind, one-armed, lame."""
    for clause, start, end in page.cues("wounds.states"):
        word = page.text[start:end]
        if clause.index in sided or not is_real(page, clause, start) or is_negated(page, clause, start):
            continue
        figurative = page.lexicon.pattern(grammar.figurative).match(after(page, clause, end))
        if figurative or is_nickname(page, clause, start, end):
            continue
        if is_passing(page, clause) or (clause.quoted and word in page.lexicon.words("wounds.insults")):
            continue
        another = page.lexicon.pattern(_OF_SOMEONE_ELSE).search(page.text, reach_back(page, clause, start), start + 1)
        owner = (
            named_next(page, clause, end)
            if another and end < clause.end
            else described(page, clause, start, end, whose)
        )
        for key in page.lexicon.data("wounds.states"):
            if owner and word in page.lexicon.words(f"wounds.states.{key}"):
                gravity, part = coded(key)
                yield _wound_of(page, owner, Limb(clause, start, end, part), Gravity(gravity))
    yield from _lost_senses(page, sided)


def _lost_senses(page: Page, sided: set[int]) -> Iterator[Claim]:
    """夺走了她的听力; and "cannot see", where the sentence has both the organ and a word such as "ever again"."""
    for clause, start, end in page.cues("wounds.cannot"):
        sense, around = page.meaning("wounds.cannot", start, end), nearby(page, clause, 3, 0)
        first = reach_back(page, around[0], around[0].end)
        lasting = has(page, "wounds.for_good", reach_back(page, clause, start), start)
        bare = page.lexicon.pattern("<wounds.anything>{0,4}").fullmatch(page.text, end, clause.end)
        both = has(page, f"wounds.organs.{sense}", first, start) and not any(each.index in sided for each in around)
        if lasting and bare and both and is_real(page, clause, start):
            yield from _wound(page, Limb(clause, start, end, Part("both", sense)), Gravity.USELESS)
    for clause, start, end in page.cues("wounds.faculties"):
        first = reach_back(page, clause, start)
        if clause.index not in sided and has(page, "wounds.deprives", first, start) and is_real(page, clause, start):
            part = Part("both", page.meaning("wounds.faculties", start, end))
            if end == clause.end and not has(page, "wounds.briefly", first, end):
                yield from _wound(page, Limb(clause, start, end, part), Gravity.USELESS)


def _diagnoses(page: Page, healing: set[int]) -> Iterator[Claim]:
    """说骨头裂了, with no word of whose or where."""
    for clause, start, _ in page.cues("wounds.diagnoses"):
        around = nearby(page, clause, 2, 0)
        bare = not any(limbs_in(page, each, each.start, reach_on(page, each, each.start)) for each in around)
        real = is_real(page, clause, start) and not is_negated(page, clause, start)
        if bare and real and clause.start not in healing:
            yield page.claim(clause, DIAGNOSIS, "", Gravity.DISABLED.value, telling=told(page, clause, start))


def _unsided(page: Page, sided: set[int], healing: set[int]) -> Iterator[Claim]:
    """A wound whose side is not given: 腿摔断了, "his arm was in a sling"."""
    close = CLOSE[page.lexicon.language]
    for clause, start, end in page.cues("wounds.plain"):
        if clause.quoted or any(other.index in sided for other in nearby(page, clause, 2, 0)):
            continue
        if not is_real(page, clause, start) or is_negated(page, clause, start):
            continue
        if has(page, "wounds.harmless", max(clause.start, start - 1), end) or clause.start in healing:
            continue
        limbs = limbs_in(page, clause, max(clause.start, start - 2 * close), min(clause.end, end + 2 * close))
        if not limbs and page.text[start:end] in page.lexicon.words("wounds.rest"):
            beside = (
                limbs_in(page, other, other.start, reach_on(page, other, other.start))
                for other in nearby(page, clause, 1, 1)
            )
            limbs = [limb for found in beside for limb in found if limb.part.limb in ("arm", "leg")]
        if limbs and (gravity := gravity_in(page, limbs[0], start, end)):
            limb = limbs[0]
            if limb.part.name in SENSES and gravity is Gravity.USELESS:
                if limb.start > start or has(page, "wounds.briefly", reach_back(page, clause, start), end):
                    continue  # 瞎了眼 is a reproach.
                limb = limb._replace(part=limb.part._replace(side="both"))
            yield from _wound(page, limb, gravity)
        elif page.text[start:end] in page.lexicon.words("wounds.plain.bodily"):
            yield from _wound(page, Limb(clause, start, end, Part("", "body")), Gravity.HURT)
