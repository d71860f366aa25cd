"""The signs of whom 他, 她 or a description such as 老人 stands for."""

from collections.abc import Callable

from storygate.reader.page import Clause, Mention
from storygate.reader.zh.discourse import weighing
from storygate.reader.zh.discourse.stage import Actor, Stage, called, gap, people_named
from storygate.reader.zh.discourse.weighing import NOBODY, Choice, Question, Signs
from storygate.story.bible import EntityKind

GENDERS = {"he": "male", "she": "female"}
_OWNING = "的|那|自己|[左右双两]?<people.parts>|<people.dependants>"
_GOVERNED = "(?:<prose.prepositions>|<prose.towards>)$"
_NEAR_CLAUSES = 12


def antecedent(stage: Stage, clause: Clause, pronoun: Mention, leads: bool) -> Choice:
    gender = GENDERS[pronoun.entity]
    if clause.quoted:
        return weighing.choose(Question("spoken_pronoun", pronoun.start, _in_speech(stage, clause, pronoun, gender)))
    signs = _in_narration(stage, clause, pronoun.start, gender)
    if not leads:
        use = _use(stage, clause, pronoun)
        subject = "stated_subject" if clause.subject_mention else "subject" if clause.subject_sure else "maybe_subject"
        signs.add(clause.subject, f"{subject}.{use}")
        signs.add(_last_object(stage, clause), f"last_object.{use}")
        for named in people_named([clause]):
            if named.end <= pronoun.start and named.entity != clause.subject:
                signs.add(named.entity, f"named_before.{use}")
    return weighing.choose(Question("subject_pronoun" if leads else "other_pronoun", pronoun.start, signs))


def described(stage: Stage, clause: Clause, start: int, noun: str) -> Choice:
    """Whom the noun that opens a clause stands for. `start` is where the noun does."""
    page, lexicon = stage.page, stage.page.lexicon
    gender = lexicon.meanings("people.strangers").get(noun)
    signs = _in_narration(stage, clause, start, gender if gender in GENDERS.values() else None)
    kind = lexicon.meanings("people.descriptions").get(noun, "role")
    pointed = clause.text[0] in "这那此"
    about = stage.stranger.shown and clause.paragraph - stage.stranger.shown.paragraph <= 4
    for person, its in signs.items():
        actor = stage.actor(person)
        if not person:
            its += f"stranger.{kind}", f"stranger.pointed_{pointed}.{'about' if about else 'none'}"
            its += ["stranger.same_noun"] * (noun in actor.nouns)
            continue
        spellings = " ".join(page.bible.by_id[person].spellings)
        its += ["same_noun"] * (noun in actor.nouns) + ["noun_in_name"] * (noun in spellings)
        its += [f"pointed_{pointed}.latest"] * ("latest_shown" in its)
        its += ["called_so"] * (noun in actor.called)
        if kind in ("old", "young"):
            marks = " ".join((spellings, *actor.nouns, *actor.called))
            its += [f"{kind}.seems_{age}" for age in ("old", "young") if lexicon.find(f"people.ages.{age}", marks)]
    if not about and len(signs) > 1 and lexicon.named_pattern("prose.patterns.anaphor").match(clause.text):
        del signs[NOBODY]  # 这个十九岁的姑娘 is somebody whom the reader has met.
        return weighing.choose(Question("description", start, signs)).as_guess()
    return weighing.choose(Question("description", start, signs))


def _use(stage: Stage, clause: Clause, pronoun: Mention) -> str:
    """Only an owner can be its own clause's subject: 林晚收起她的剑, and not 林晚抱住她."""
    text, pattern = stage.page.text, stage.page.lexicon.pattern
    if text.startswith("自己", pronoun.end):
        return "self"
    if pattern(_OWNING).match(text, pronoun.end, clause.end):
        return "owner"
    if pattern(_GOVERNED).search(text, max(clause.start, pronoun.start - 3), pronoun.start):
        return "governed"
    return "last" if pronoun.end == clause.end else "inner"


def _last_object(stage: Stage, clause: Clause) -> str | None:
    """The latest person of the paragraph's narration, other than the subject."""
    earlier = stage.beside(clause, -_NEAR_CLAUSES, 0)
    people = [
        each.entity for one in earlier if not one.quoted for each in one.mentions if each.kind is EntityKind.CHARACTER
    ]
    return next((person for person in reversed(people) if person != clause.subject), None)


def _gender_sign(stage: Stage, actor: Actor, gender: str | None) -> str:
    if gender is None or actor.gender is None:
        return "gender.unknown" if actor.entity else "gender.stranger"
    source = "cast" if actor.entity and stage.page.bible.by_id[actor.entity].gender else "chapter"
    return f"gender.{'fits' if actor.gender == gender else 'clashes'}_{source if actor.entity else 'stranger'}"


def _mark_latest(signs: Signs, actors: list[Actor], sign: str, of: Callable[[Actor], Clause | None]) -> None:
    times = [(clause.index, -order, actor.entity) for order, actor in enumerate(actors) if (clause := of(actor))]
    if times:
        signs[max(times)[2]].append(sign)


def _fitting(stage: Stage, actors: list[Actor], gender: str | None) -> list[Actor]:
    return [each for each in actors if each.entity != stage.narrator and (not gender or each.gender in (gender, None))]


def _in_narration(stage: Stage, clause: Clause, at: int, gender: str | None) -> Signs:
    ahead = [each for each in stage.beside(clause, 0, _NEAR_CLAUSES) if not each.quoted]
    later = [each for each in people_named(ahead) if each.start > at]
    following = next((each.entity for each in people_named(stage.around(1)[:1])), None)
    actors = stage.candidates(following, *(each.entity for each in later[:2]))
    signs = Signs(
        {
            actor.entity: [
                stage.standing(actor),
                _gender_sign(stage, actor, gender),
                f"led.{gap(actor.led, clause)}",
                f"shown.{gap(actor.shown, clause)}",
                f"pronoun.{gap(actor.pronoun, clause)}",
                f"spoke.{gap(actor.spoke, clause)}",
                f"addressed.{gap(actor.addressed, clause)}",
            ]
            for actor in actors
        }
    )
    fitting = _fitting(stage, actors, gender)
    _mark_latest(signs, fitting, "latest_subject", lambda actor: actor.led)
    _mark_latest(signs, fitting, "latest_shown", lambda actor: actor.shown)
    _mark_latest(signs, fitting, "latest_pronoun", lambda actor: actor.pronoun)
    _mark_latest(signs, fitting, "latest_discussed", lambda actor: actor.discussed)
    if len(near := [each for each in fitting if each.shown and clause.paragraph - each.shown.paragraph <= 2]) == 1:
        signs[near[0].entity].append("only_one_near")
    signs.add(following, "opens_next_paragraph")
    for person, named in {each.entity: each for each in reversed(later)}.items():
        signs.add(person, "named_later.clause" if named.start < clause.end else "named_later.paragraph")
    _mark_turn(stage, clause, signs)
    signs.add(_watched(stage, clause), "watched")
    return signs


def _mark_turn(stage: Stage, clause: Clause, signs: Signs) -> None:
    """A paragraph's first subject is likely to be whoever speaks in it."""
    paragraph, previous = stage.around(0), stage.around(-1)
    before = stage.beside(clause, -_NEAR_CLAUSES, 0)
    if any(each.subject for each in before if not each.quoted):
        return
    speech = [each for each in paragraph[:_NEAR_CLAUSES] if each.quoted]
    setting = "after_speech" if before and before[0].quoted else "before_speech" if speech else "no_speech"
    if last := next((each for each in reversed(previous[-_NEAR_CLAUSES:]) if each.quoted), None):
        signs.add(last.speaker, f"last_speaker.{setting}")
        signs.add(last.addressee, f"last_listener.{setting}")
    elif first := next((each.subject for each in previous[:_NEAR_CLAUSES] if each.subject), None):
        signs.add(first, f"opened_last_paragraph.{setting}")
    calls = set(map(called, speech))
    for person in {each.entity for each in people_named(speech)}:
        signs.add(person, "called_here" if person in calls else "discussed_here")


def _watched(stage: Stage, clause: Clause) -> str | None:
    """In 见林晚没接话，他…, he is not 林晚."""
    page = stage.page
    previous = page.clauses[clause.index - 1]
    first = (
        previous.mentions[0] if clause.index and previous.mentions and previous.sentence == clause.sentence else None
    )
    watches = page.lexicon.named_pattern("prose.patterns.watches")
    return first.entity if first and watches.fullmatch(page.text, previous.start, first.start) else None


def _in_speech(stage: Stage, clause: Clause, pronoun: Mention, gender: str) -> Signs:
    actors = stage.candidates()
    signs = Signs(
        {
            actor.entity: [
                stage.standing(actor),
                _gender_sign(stage, actor, gender),
                f"discussed.{gap(actor.discussed, clause)}",
                f"shown.{gap(actor.shown, clause)}",
                f"spoke.{gap(actor.spoke, clause)}",
            ]
            for actor in actors
        }
    )
    absent = [each for each in _fitting(stage, actors, gender) if each.entity not in (clause.speaker, clause.addressee)]
    _mark_latest(signs, absent, "latest_discussed", lambda actor: actor.discussed)
    _mark_latest(signs, absent, "latest_shown", lambda actor: actor.shown)
    signs.add(clause.speaker, f"speaker.sure_{clause.speaker_sure}")
    signs.add(clause.addressee, f"listener.sure_{clause.addressee_sure}")
    if clause.subject_mention:
        signs.add(clause.subject, "stated_subject")
    for named in people_named([clause]):
        signs.add(named.entity, "named_later" if named.start > pronoun.start else "named_before")
    return signs
