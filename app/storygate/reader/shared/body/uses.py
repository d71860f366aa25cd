"""Reads what is done with the body: what a lost or disabled part would rule out."""

from collections.abc import Iterator

from storygate.reader.page import Clause, Page, characters
from storygate.reader.shared.body.limbs import Grammar, Limb, coded
from storygate.reader.shared.body.portraits import doubt_about, is_anothers_deed
from storygate.reader.shared.owners import Owner, doer, last_person_end, owner_of
from storygate.reader.shared.reality import is_negated, is_real, told
from storygate.reader.shared.surroundings import after, before, has, nearby, reach_back, reach_on
from storygate.story.body import BODY_USE, Use
from storygate.story.claims import NARRATION, Attribute, Claim, Telling

_MANAGED = r" (?:the|an?) (?!whole (?:length|way)|length|last|rest|mile|distance)"
_ASIDE = r"[对朝冲向跟在到着][^，让叫听]{1,8}$"
_NAME_IS_FRESH = 12
"""Clauses."""
_REGAINED = ("leg", "voice")


def limb_use(page: Page, grammar: Grammar, limb: Limb) -> list[Claim] | None:
    """None where the limb is not put to use, and so may be the one that is hurt."""
    clause = limb.clause
    if limb.part.name == "ear":
        use = Use.STRAINED if _whispered_into(page, grammar, limb) else None
    elif limb.part.limb in ("arm", "leg", "eye") and limb.part.name != "shoulder":
        use = _work(page, grammar, limb)
    else:
        use = None
    if use is None or _shows_its_wound(page, limb):
        return None
    owner = owner_of(page, clause, limb.start)
    if not owner or not _is_happening(page, clause, limb.start):
        return []
    return use_of(page, owner, limb, use)


def limb_shown(page: Page, limb: Limb) -> Iterator[Claim]:
    """Both of a pair are there. A lost limb is often spoken of by its side, so one alone proves nothing."""
    clause = limb.clause
    shut = limb.part.name == "eye" and has(
        page, "wounds.shut", reach_back(page, clause, limb.start), reach_on(page, clause, limb.end)
    )
    if limb.part.name not in ("hand", "arm", "leg", "foot", "eye") or shut:
        return
    if (owner := owner_of(page, clause, limb.start)) and _is_happening(page, clause, limb.start):
        yield from use_of(page, owner, limb, Use.STRAINED if _is_at_work(page, limb) else Use.SHOWN)


def _is_at_work(page: Page, limb: Limb) -> bool:
    """Writers seldom mention both hands but to say what they do."""
    rest = after(page, limb.clause, limb.end).lstrip()
    idle = not rest or rest.startswith((*page.lexicon.ordered("wounds.idle"), *page.lexicon.ordered("wounds.light")))
    return limb.part.limb == "arm" and not idle


def _shows_its_wound(page: Page, limb: Limb) -> bool:
    """In 抬起右手，手背上缠着纱布 the limb is raised only to be seen."""
    following = nearby(page, limb.clause, 0, 1)[-1]
    on_it = page.lexicon.pattern("<body.parts>|<wounds.on_it>").match(page.text, following.start, following.end)
    harmed = on_it and has(page, "wounds.gravity", following.start, reach_on(page, following, following.start))
    return limb.end == limb.clause.end and following is not limb.clause and bool(harmed)


def _work(page: Page, grammar: Grammar, limb: Limb) -> Use | None:
    if page.lexicon.pattern(grammar.treated).search(before(page, limb.clause, limb.start)):
        return None
    acts = page.lexicon.pattern(grammar.acts).match(after(page, limb.clause, limb.end))
    verb = acts or page.lexicon.pattern(grammar.raised).search(before(page, limb.clause, limb.start))
    if verb is None or (
        not acts
        and has(page, "wounds.gravity", limb.end, min(limb.clause.end, limb.end + 10))
        and page.lexicon.language == "en"
    ):
        return None
    holds = limb.part.side == "both" and verb["verb"] in ("in", "into")
    return Use.USED if verb["verb"] in page.lexicon.words("wounds.light") and not holds else Use.STRAINED


def _whispered_into(page: Page, grammar: Grammar, limb: Limb) -> bool:
    around = nearby(page, limb.clause, 1, 4)
    text = page.text[around[0].start : around[-1].end]
    return limb.part.side != "both" and bool(page.lexicon.pattern(grammar.whispered).search(text))


def named_uses(page: Page, grammar: Grammar) -> Iterator[Claim]:
    """Seeing, hearing, running, clapping."""
    meanings = page.lexicon.meanings("wounds.uses")
    figurative = page.lexicon.pattern(grammar.figurative)
    for clause, start, end in page.cues("wounds.uses"):
        if clause.subject is None or clause.quoted or not _is_happening(page, clause, start):
            continue
        use, part = coded(meanings[page.text[start:end]])
        if part.name == "leg" and page.lexicon.pattern(_MANAGED).match(page.text, end):
            continue  # She ran the inn.
        owner = _speaker(page, clause, start) if part.name == "voice" else doer(page, clause, start)
        if part.name in _REGAINED and is_anothers_deed(page, clause, start):
            continue
        if not owner or figurative.match(after(page, clause, end)):
            continue
        if (
            has(page, "wounds.at_last", clause.start if start - clause.start < 40 else start, start)
            and part.name in _REGAINED
        ):
            yield page.claim(clause, Attribute.INJURY, owner.id, None, slot=part.slot, event=True, sure=False)
        else:
            yield from use_of(page, owner, Limb(clause, start, end, part), Use(use))


def _speaker(page: Page, clause: Clause, start: int) -> Owner | None:
    """Who uses their voice. Everybody speaks, so "he said" counts only while the name is fresh."""
    subject, owner = clause.subject_mention, doer(page, clause, start)
    if subject is None or page.lexicon.language != "zh":
        return owner
    lately = page.clauses[max(0, clause.index - _NAME_IS_FRESH) : clause.index + 1]
    if subject.form == "name":
        # In “…”林晚凑在他耳边说 someone else stands before the verb.
        quoted = (each for each in lately[-2:] if each.quoted and each.paragraph == clause.paragraph)
        tags = subject.start == clause.start and any(each.speaker == subject.entity for each in quoted)
        aside = page.lexicon.pattern(_ASIDE).search(page.text, subject.end, start)
        return Owner(subject.entity, subject.sure, named=True) if tags and aside else owner
    named = any(each.entity == subject.entity and each.form == "name" for other in lately for each in characters(other))
    return owner if named or not has(page, "body.third_person", subject.start, subject.end) else None


def wholeness(page: Page) -> Iterator[Claim]:
    """Someone is said to be unhurt, other than by a danger that has just passed."""
    for name in ("wounds.whole", "wounds.never_hurt"):
        for clause, start, end in page.cues(name):
            around = page.clauses[max(0, clause.index - 4) : clause.index + 2]
            near = [other for other in around if other.paragraph == clause.paragraph]
            if name == "wounds.whole" and has(page, "wounds.danger", near[0].start, near[-1].end):
                continue
            since = last_person_end(clause, start)
            owner = owner_of(page, clause, start)
            plain = page.lexicon.pattern("(?: |<body.copulas>|<wounds.all_over>){0,14}").fullmatch(
                page.text, since, start
            )
            if owner and plain and not clause.quoted and clause.telling in NARRATION:
                yield page.claim(clause, BODY_USE, owner.id, Use.WHOLE.value, sure=owner.sure, focus=(start, end))


def _is_happening(page: Page, clause: Clause, start: int) -> bool:
    return (
        told(page, clause, start) is Telling.NARRATED
        and is_real(page, clause, start)
        and not is_negated(page, clause, start)
    )


def _is_said(page: Page, clause: Clause, name: str) -> bool:
    around = (other for other in nearby(page, clause, 2, 2) if not other.quoted)
    return any(has(page, name, other.start, other.end) for other in around)


def use_of(page: Page, owner: Owner, limb: Limb, use: Use) -> list[Claim]:
    """Nothing where the sentence owns up to the wound."""
    clause, of_limb = limb.clause, limb.part.limb in ("arm", "leg")
    if _is_said(page, clause, "wounds.despite") or (not of_limb and _is_said(page, clause, "wounds.makes_do")):
        return []
    if has(page, "wounds.idioms", reach_back(page, clause, limb.start), reach_on(page, clause, limb.end)):
        return []
    if doubt_about(page, clause, owner) and not limb.side_at and limb.part.limb != "arm":
        return []  # Everybody sees, speaks and walks, so a guess at who does proves nothing.
    claim = page.claim(
        clause,
        BODY_USE,
        owner.id,
        (Use.SHOWN if of_limb and _is_said(page, clause, "wounds.in_pain") else use).value,
        slot=limb.part.slot,
        telling=Telling.NARRATED,
        sure=owner.sure,
        focus=limb.side_at or (limb.start, limb.end),
        detail=page.original[limb.start : limb.end],
    )
    return [claim]
