"""Joins the ways in which one person is called: 秦广陵, 广陵, 老秦, 秦长老."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from storygate.reader.cast.corpus import Corpus, Found, sample
from storygate.reader.cast.gender import genders_by_pronoun, titled_gender
from storygate.reader.cast.zh.name_shapes import is_office
from storygate.reader.gender import Gender
from storygate.reader.shared.likeness import distance
from storygate.reader.zh.name_parts import familiar_stem, given_name, is_foreign, surname_of, title_of
from storygate.reader.zh.words import frequency

_NEAR = 250
_SAME_CLAUSE = re.compile(r"[^，。！？；：“”\n（]+")
_NICKNAME = r"[^。\n]{0,14}?(?:<cast.nicknames>|<cast.calls>)(?:叫|是|作|一声)?“?([\u3400-\u9fff]{2,4})[，。”；！]"
_DESCRIPTION = re.compile(
    r"(?:[，是]|[^。！？“”\n]{0,12}?(?:位居|封为|封了|升任|担任|当了|当上|做了|身为))[^。！？“”\n]{0,22}"
)
_THAT_IS = "，?(?:(?:大名|本名|全名|学名)叫?|名?叫|就是)?"
_DOTTED = re.compile(r"([\u3400-\u9fff]{2,6})·([\u3400-\u9fff]{2,6})")
_STYLE = re.compile(
    r"姓([^，]{1,2})，?名([^，]{1,2})，?(?:表)?字([\u3400-\u9fff]{2})(?:，后改字?([\u3400-\u9fff]{2}))?"
)


def join_aliases(people: list[Found], corpus: Corpus) -> list[Found]:
    return _Joiner(people, corpus).joined()


class _Joiner:
    def __init__(self, people: list[Found], corpus: Corpus) -> None:
        self._corpus, self._lexicon = corpus, corpus.lexicon
        self._people = {
            person.name: person for person in sorted(people, key=lambda person: (-len(person.places), person.name))
        }
        self._genders = genders_by_pronoun(corpus, {name: name for name in self._people}, margin=1)
        self._by_part: defaultdict[str, list[Found]] = defaultdict(list)
        self._by_surname: defaultdict[str, list[Found]] = defaultdict(list)
        givens = {given_name(name, self._lexicon) for name in self._people}
        for name, person in self._people.items():
            if (given := given_name(name, self._lexicon)) and name not in givens:
                self._by_surname[name.removesuffix(given)].append(person)
                for part in {given, given[-1], *([name[:2]] if len(name) - len(given) == 2 else [])}:
                    self._by_part[part].append(person)
            elif len(name) > 3 and not title_of(name, self._lexicon):
                for part in {name[:2], name[:3], name[-2:], *name.split("·")} - {name}:
                    self._by_part[part].append(person)

    def joined(self) -> list[Found]:
        owners = dict(self._stated())
        for alias, name in owners.items():
            if alias in self._people:
                self._people[name].places = sorted(self._people[name].places + self._people[alias].places)
                self._people[name].doubtful &= self._people[alias].doubtful
        unclear = set()
        for name, person in self._people.items():
            if name not in owners and name not in owners.values():
                namesakes = [other for other in self._options(name) if other is not person]
                options = [other for other in namesakes if self._fits(person, other)]
                presented = next((other for other in namesakes if self._is_presented_as(person, other)), None)
                if owner := presented or self._likeliest(person, options):
                    owners[name] = owner.name
                elif options and not person.introduced and self._is_mostly_spoken(person):
                    unclear.add(name)
        for alias, owner_name in owners.items():
            owner_name = owners.get(owner_name, owner_name)
            if owner_name not in owners:
                self._people[owner_name].aliases.append(alias)
        kept = [person for name, person in self._people.items() if name not in owners and name not in unclear]
        kept.sort(key=lambda person: -len(person.places))
        return [person for person in kept if not person.doubtful or self._is_borne_out(person)]

    def _is_borne_out(self, person: Found) -> bool:
        if (
            self._corpus.short
            and len(person.places) > 1
            and len(person.name) > 2
            and given_name(person.name, self._lexicon)
            and not frequency(person.name[-2:]) > 100
        ):
            return True
        given = given_name(person.name, self._lexicon)
        if self._corpus.short and len(given) == 2 and re.search(f"[“，。]{given}[，！？]", self._corpus.text):
            return True
        aliases = [self._people[alias] for alias in person.aliases if alias in self._people]
        return any(not alias.doubtful for alias in aliases) or (self._corpus.short and bool(aliases))

    def _stated(self) -> Iterator[tuple[str, str]]:
        """(alias, name) where the prose says so: 字孟德, 人称…, 皇后谢氏."""
        text, nickname = self._corpus.text, self._lexicon.pattern(_NICKNAME)
        offices = sorted(name for name in self._people if is_office(name, self._corpus))
        peoples = sorted(self._lexicon.words("cast.peoples").intersection(self._people))
        for first, last in sorted(set(_DOTTED.findall(text))):
            forename = next((first[at:] for at in range(len(first)) if first[at:] in self._people), "")
            surname = next((last[:at] for at in range(len(last), 0, -1) if last[:at] in self._people), "")
            if forename and not surname and is_foreign(last[:2], self._lexicon):
                surname = "".join(takewhile(self._lexicon.words("cast.foreign").__contains__, last))
            if forename and surname and text.count(f"·{surname}") == text.count(f"{forename}·{surname}"):
                yield from ((f"{forename}·{surname}", forename), (surname, forename))
        for style in _STYLE.finditer(text):
            if style[1] + style[2] in self._people:
                yield style[4] or style[3], style[1] + style[2]
        for name, person in self._people.items():
            yield from ((kind, name) for kind in peoples if text.endswith(kind, 0, person.places[0]))
            if not given_name(name, self._lexicon):
                continue
            for at in person.places[:5]:
                found = nickname.match(text, at + len(name))
                if found and self._is_nickname(found, name):
                    yield found[1], name
                yield from ((office, name) for office in offices if text.endswith(self._same_office(office), 0, at))

    def _same_office(self, office: str) -> tuple[str, ...]:
        groups = (group.split("/") for group in self._lexicon.ordered("cast.same_offices"))
        return next((tuple(group) for group in groups if office in group), (office,))

    def _is_nickname(self, found: re.Match[str], name: str) -> bool:
        alias, between = found[1], found.string[found.start() : found.start(1)]
        if alias == name or any(other in between for other in self._people):
            return False
        if between.endswith("字"):
            return between in ("字", "，字", "，表字", "表字") and len(alias) == 2
        if self._lexicon.pattern("<cast.calls>").search(between) and "都" not in between and "管" not in between:
            return alias in self._people
        return alias in self._people or not self._lexicon.words("cast.never").intersection(alias)

    def _options(self, name: str) -> list[Found]:
        lexicon = self._lexicon
        if name in self._by_part:
            return self._by_part[name]
        if name in lexicon.words("cast.offices"):
            titled = [other for other in self._people.values() if title_of(other.name, lexicon) == name]
            return titled or [
                other
                for other in self._people.values()
                if given_name(other.name, lexicon) and self._holds_title(other.places[0], other.name, name)
            ]
        if title := title_of(name, lexicon):
            if title in lexicon.words("cast.elder"):
                return []
            pet = self._by_part.get(name[0], []) if title in lexicon.words("cast.pet_suffixes") else []
            return self._by_surname.get(surname_of(name, lexicon), pet)
        if stem := familiar_stem(name, lexicon):
            by_surname = self._by_surname.get(stem, []) if name[0] in "老小阿" else []
            return by_surname if name[0] == "老" else [*self._by_part.get(stem, []), *by_surname]
        for size in (2, 3):
            if name[size:] in lexicon.words("cast.titles"):
                whole = [self._people[name[:size]]] if name[:size] in self._people else []
                return self._by_part.get(name[:size], whole)
        if name[1:] in lexicon.words("cast.pet_suffixes"):
            return self._by_part.get(name[0], [])
        return self._by_part.get(name[1:], []) if name[0] in "小阿" else []

    def _is_presented_as(self, alias: Found, person: Found) -> bool:
        """老秦，秦广陵; 宁姨大名宁若瑶; or the two first met in one breath."""
        text, first = self._corpus.text, person.places[0]
        if re.search(f"{alias.name}{_THAT_IS}$", text[max(0, first - 12) : first]):
            return True
        between = text[slice(*sorted((alias.places[0], first)))]
        return len(between) <= 12 and "。" in between and "的" not in between and self._fits(alias, person)

    def _gender(self, person: Found) -> Gender | None:
        return titled_gender(person.name, self._lexicon) or self._genders.get(person.name)

    def _fits(self, alias: Found, person: Found) -> bool:
        if alias.name in person.name:
            return True
        if self._corpus.first_person and alias.name[0] == "小" and all(map(self._corpus.quoted, alias.places)):
            return all(map(self._corpus.quoted, person.places[1:]))  # It may well be the narrator who is called.
        first, second = titled_gender(alias.name, self._lexicon), self._gender(person)
        if (
            first == "female"
            and not second
            and not self._lexicon.words("people.given_names.female").intersection(person.name[1:])
        ):
            second = "male" if not self._corpus.short else None
        first = first or ("male" if alias.name[0] == "老" else None)
        if not second and person.name[-1] in self._lexicon.words("people.given_names.female"):
            second = "female"
        if self._is_kin_of(alias, person):
            return False
        if (first and second and first != second) or (self._corpus.script and alias.introduced and person.introduced):
            return False
        voted = self._genders.get(alias.name)
        if (voted and second and voted != second and not self._corpus.short) or self._has_other_post(alias, person):
            return False
        return self._meetings(alias, person) * 8 < len(sample(alias.places))

    def _is_kin_of(self, alias: Found, person: Found) -> bool:
        """林晚，林老师的姐姐"""
        tie = self._lexicon.pattern("[，是]{1,2}(.{2,4})的.?<people.dependants>")
        ties = (tie.match(self._corpus.text, at + len(person.name)) for at in person.places[:3])
        return any(found and found[1] == alias.name for found in ties)

    def _has_other_post(self, alias: Found, person: Found) -> bool:
        """助理小李 is not the reporter 李文."""
        text, post = self._corpus.text, self._lexicon.pattern("<people.roles>$")
        posts = {found[0] for at in alias.places[:3] if (found := post.search(text, max(0, at - 4), at))}
        held = (self._holds_title(at, person.name, each) for each in posts for at in person.places[:10])
        return bool(posts) and not any(held)

    def _meetings(self, alias: Found, person: Found) -> int:
        """How often the two stand apart in one clause, as two people do."""
        text, count = self._corpus.text, 0
        for at in sample(alias.places):
            if distance(at, person.places) < 20:
                for clause in _SAME_CLAUSE.findall(text, max(0, at - 20), at + 24):
                    both = alias.name in clause and person.name in clause
                    equated = re.search(f"{alias.name}{person.name}|[叫是称喊唤]", clause)
                    count += both and (not equated or f"{person.name}的" in clause)
        return count

    def _likeliest(self, alias: Found, options: list[Found]) -> Found | None:
        options = [option for option in options if not option.doubtful] or options
        holders = sorted((each for each in options if alias.name in each.name), key=lambda each: -len(each.places))
        if holders and (
            len(options) == 1 or len(holders[0].places) >= 4 * sum(len(each.places) for each in holders[1:])
        ):
            return holders[0]
        tested = sample(alias.places)
        votes = dict.fromkeys((option.name for option in options), 0.0)
        title = title_of(alias.name, self._lexicon)
        for at in tested if options else ():
            nearest = min(options, key=lambda option: distance(at, option.places))
            votes[nearest.name] += distance(at, nearest.places) < _NEAR
        for option in options if title else ():
            if any(self._holds_title(at, option.name, title) for at in option.places[:20]):
                votes[option.name] += 2 * len(tested) + 1
        best, second, *_ = [*sorted(votes.values(), reverse=True), 0, 0]
        met = len(options) == 1 and options[0].places[0] < alias.places[0]
        if met and self._corpus.short and not options[0].doubtful and (alias.doubtful or self._is_mostly_spoken(alias)):
            return options[0]  # A short story seldom gives one surname to strangers.
        first_met = met and len(options[0].places) < 3
        if len(options) == 1 and any(distance(at, alias.places) < _NEAR // 2 for at in options[0].places[:2]):
            return options[0]
        if first_met and distance(alias.places[0], options[0].places) < 4 * _NEAR:
            return options[0]
        if (
            best * (4 if self._corpus.short else 2) < len(tested)
            or best < 2 * second
            or (len(options) > 1 and best < 2)
        ):
            return None
        return self._people[max(votes, key=votes.__getitem__)]

    def _holds_title(self, at: int, name: str, title: str) -> bool:
        """法医许静, or 许静是局里的法医."""
        text = self._corpus.text
        after = _DESCRIPTION.match(text, at + len(name))
        around = text[max(0, at - 5) : at] + (after[0] if after else "")
        posts = (
            ("总裁", "总经理", "董事长")
            if title == "总"
            else (title + "长", title + "事长")
            if len(title) == 1
            else (title,)
        )
        return any(post in around and "副" + post not in around for post in posts)

    def _is_mostly_spoken(self, person: Found) -> bool:
        """A form of address, then, for one of several people: it proves nothing, and is left out."""
        return (
            self._corpus.script
            or len(person.places) < 3
            or 2 * sum(map(self._corpus.quoted, person.places)) > len(person.places)
        )
