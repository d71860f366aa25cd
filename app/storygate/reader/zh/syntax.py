"""Finds the subject of a Chinese clause from how it opens, without segmenting it."""

from storygate.reader.lexicon import Lexicon
from storygate.reader.page import Clause, Mention
from storygate.reader.syntax import Opening
from storygate.story.bible import EntityKind

_NUMBER = "[0-9一二两三四五六七八九十百千半几数]"
_WHEN = rf"(?:第?{_NUMBER}{{1,4}}个?多?(?:[天日年月夜]|时辰|小时|分钟)[之以]?[前后])"


class ChineseSyntax:
    def __init__(self, lexicon: Lexicon) -> None:
        self._openers = lexicon.pattern(rf"(?:[△▲ （‘]|<prose.openers>|{_WHEN}){{1,4}}")
        self._leads_in = lexicon.pattern(
            r"(?:<prose.settings>|<prose.reveals>|<people.roles>|<people.dependants>|<people.epithet_nouns>)$"
        )
        self._governs = lexicon.pattern(r"<prose.prepositions>|.{0,6}?[了着到向住给]")
        self._after_name = lexicon.pattern(
            r"(?P<kin>(?:[的之家]|那[个位]?)?(?:[亲老小大二三]|手下|麾下|部下|身边的?|身后的)?<people.dependants>(?![弟妹][俩二两]))"
            r"|(?P<part>(?:的|那[只条双张])[左右双两]?<people.parts>)|(?P<thing>的(?!确)|之[^前后])"
        )
        self._start = lexicon.pattern(
            rf"(?P<stranger>(?:[那这]|{_NUMBER}{{1,3}})?(?:[个位名群帮伙队员][^的了着]{{0,5}}?|[^了着]{{1,7}}的|<people.epithets>)??"
            r"(?P<noun><people.strangers>|<people.roles>))"
            r"|(?P<thing><prose.things>)|(?P<verb><prose.verb_starts>|<prose.prepositions>|[左右双两]?<people.parts>"
            r"|.[了着过起出进到住向完开](?=..)|(?P<twice>.)[一了]?(?P=twice)|.{2,4}地.|连.带)"
        )
        self._unknown_name = lexicon.pattern("<people.common_surnames>...")
        self._verbs = frozenset(word for word in lexicon.words("prose.verb_starts") if len(word) == 1)

    def opening(self, text: str, clause: Clause) -> tuple[Opening, Mention | None, str]:
        at = clause.start
        first = clause.mentions[0] if clause.mentions else None
        if (not first or first.start > at) and (
            lead := self._openers.match(text, at, first.start if first else clause.end)
        ):
            at = lead.end()
        for mention in clause.mentions:
            if mention.kind is EntityKind.CHARACTER:
                if (apposed := self._apposed(text, clause, mention)) and mention.start == at:
                    return self._person(text, clause, apposed), apposed, ""
                if mention.start == at or self._follows_setting(text, at, mention):
                    return self._person(text, clause, mention), mention, ""
                break
        if first and first.start == at:
            return Opening.THING, None, ""
        if start := self._start.match(text, at, clause.end):
            if start["stranger"] and (
                start.start("noun") == at
                or text[at] not in self._verbs
                or self._is_described(text, at, start.start("noun"))
            ):
                return Opening.STRANGER, None, start["noun"]
            return Opening.THING if start["thing"] else Opening.DROPPED, None, ""
        return Opening.UNKNOWN_NAME if self._unknown_name.match(text, at, clause.end) else Opening.UNCLEAR, None, ""

    def _is_described(self, text: str, at: int, noun: int) -> bool:
        """赶来的医生"""
        return text[noun - 1] == "的" and noun - at <= 4 and not self._governs.match(text, at, noun)

    def _apposed(self, text: str, clause: Clause, owner: Mention) -> Mention | None:
        """他的妹妹小满…"""
        if (
            len(clause.mentions) < 2
            or not (kin := self._after_name.match(text, owner.end, clause.end))
            or not kin["kin"]
        ):
            return None
        return next(
            (
                each
                for each in clause.mentions
                if each.form == "name" and 0 <= each.start - kin.end() <= 1 and each.kind is EntityKind.CHARACTER
            ),
            None,
        )

    def may_be_subject(self, text: str, pronoun: Mention) -> bool:
        return text.startswith(("那", "自己"), pronoun.end)

    def _follows_setting(self, text: str, at: int, mention: Mention) -> bool:
        """第二天一早林晚…, 只见林晚…, 一身白衣的林晚…"""
        if text[mention.start - 1] == "：" and mention.end < len(text) and text[mention.end].isalnum():
            return True
        if mention.start - at > 16 or not (
            lead := self._leads_in.search(text, max(at, mention.start - 4), mention.start)
        ):
            return False
        return (
            mention.end < len(text)
            and text[mention.end].isalnum()
            and not self._governs.match(text, at, lead.start() + 1)
            and (lead.start() == at or text[at] not in self._verbs)
        )

    def _person(self, text: str, clause: Clause, mention: Mention) -> Opening:
        after = self._after_name.match(text, mention.end, clause.end)
        if not after:
            return Opening.PERSON
        return Opening.STRANGER if after["kin"] else Opening.PART if after["part"] else Opening.BELONGING
