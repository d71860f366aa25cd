"""Finds the subject of a Chinese clause from how it opens, without segmenting it."""

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Mention
from storygate.reader.syntax import Opening
from storygate.story.bible import EntityKind

_NUMBER = "[0-9一二两三四五六七八九十百千半几数]"
_WHEN = rf"(?:第?{_NUMBER}{{1,4}}个?多?(?:[天日年月夜]|时辰|小时|分钟)[之以]?[前后])"
_DETERMINER = (
    rf"(?:[那这]|{_NUMBER}{{1,3}})?(?:[个位名群帮伙队员][^的了着]{{0,5}}?|[^了着]{{1,7}}的|<people.epithets>)??"
)
_VERB_SHAPED = r".[了着过起出进到住向完开]..|(.)[一了]?\1|.{2,4}地.|连.带|[左右双两]?<people.parts>"
_THE_PERSON = tuple(f"人{adverb}" for adverb in "已就没却也还便早当")
_LONGEST_SETTING = 16
# Most clauses open in one of these ways.
_DROPPED, _THING, _UNCLEAR = ((each, None, "") for each in (Opening.DROPPED, Opening.THING, Opening.UNCLEAR))


class ChineseSyntax:
    def __init__(self, lexicon: Lexicon) -> None:
        self._openers = lexicon.pattern(rf"(?:[△▲ （‘]|(?!<prose.false_openers>)<prose.openers>|{_WHEN}){{1,4}}")
        self._leads_in = lexicon.pattern(
            r"(?:<prose.settings>|<prose.reveals>|<people.roles>|<people.dependants>|<people.epithet_nouns>)$"
        )
        self._posed = lexicon.pattern("(?:一直|正)?[坐站蹲靠躺跟守走躲候等立]在[^了的]{1,6}的")
        self._governs = lexicon.pattern(r"<prose.prepositions>|.{0,6}?[了着到向住给]")
        self._after_name = lexicon.pattern(
            r"(?P<kin>(?:[的之家他她]|那[个位]?)?(?:[亲老小大二三]|身[边后]的?)?<people.dependants>(?![弟妹][俩二两]))"
            r"|(?P<part>(?:的|那[只条双张])[左右双两]?<people.parts>)|(?P<thing>的(?!确)|之[^前后]|(?<=[我你他她])家(?!里?[住在有穷]))"
        )
        self._stranger = lexicon.pattern(rf"{_DETERMINER}(<people.strangers>|<people.roles>)")
        self._verb_shaped = lexicon.pattern(_VERB_SHAPED)
        self._noun_ends = frozenset(
            noun[-1] for name in ("strangers", "roles") for noun in lexicon.words(f"people.{name}")
        )
        self._verbs = lexicon.words("prose.verb_starts") | lexicon.words("prose.prepositions")
        self._things = lexicon.words("prose.things")
        self._surnames = lexicon.words("people.common_surnames")

    def opening(self, text: str, clause: Clause) -> tuple[Opening, Mention | None, str]:
        at = clause.start
        first = clause.mentions[0] if clause.mentions else None
        limit = first.start if first else clause.end
        if limit > at and (lead := self._openers.match(text, at, limit)):
            at = lead.end()
        for mention in clause.mentions:
            if mention.kind is EntityKind.CHARACTER:
                if mention.start == at or self._follows_setting(text, at, mention):
                    return self._person(text, clause, mention)
                break
        return _THING if first and first.start == at else self._unnamed(text[at : clause.end])

    def _unnamed(self, words: str) -> tuple[Opening, None, str]:
        verb_first = words[:1] in self._verbs
        if words.startswith(_THE_PERSON):
            return _DROPPED
        if not self._noun_ends.isdisjoint(words) and (stranger := self._stranger.match(words)):
            described = words[: stranger.start(1)]  # 赶来的医生
            if not (verb_first and described) or (
                described[-1] == "的" and len(described) <= 4 and not self._governs.match(described)
            ):
                return Opening.STRANGER, None, stranger[1]
        heads = words[:1], words[:2], words[:3], words[:4]
        if not self._things.isdisjoint(heads):
            return _THING
        if verb_first or not self._verbs.isdisjoint(heads) or self._verb_shaped.match(words):
            return _DROPPED
        return (Opening.UNKNOWN_NAME, None, "") if words[:1] in self._surnames and len(words) > 3 else _UNCLEAR

    def _follows_setting(self, text: str, at: int, mention: Mention) -> bool:
        """第二天一早林晚…, 只见林晚…, 一身白衣的林晚…"""
        if not text[mention.end : mention.end + 1].isalnum():
            return False
        if text[mention.start - 1] == "：":
            return True
        if mention.start - at > _LONGEST_SETTING:
            return False
        lead = self._leads_in.search(text, max(at, mention.start - 4), mention.start)
        if lead and self._posed.fullmatch(text, at, mention.start):
            return True
        if not lead or self._governs.match(text, at, lead.start() + 1):
            return False
        return lead.start() == at or text[at] not in self._verbs or text.startswith("死者", at)

    def _person(self, text: str, clause: Clause, mention: Mention) -> tuple[Opening, Mention, str]:
        after = self._after_name.match(text, mention.end, clause.end)
        if not after:
            return Opening.PERSON, mention, ""
        if not after["kin"]:
            return Opening.PART if after["part"] else Opening.BELONGING, mention, ""
        for named in clause.mentions:  # 他的妹妹小满
            if named.form == "name" and named.kind is EntityKind.CHARACTER and 0 <= named.start - after.end() <= 1:
                return self._person(text, clause, named)
        return Opening.STRANGER, mention, ""
