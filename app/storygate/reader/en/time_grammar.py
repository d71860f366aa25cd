"""What a date or a length of time does in an English clause."""

from storygate.reader.en.times import dates, lengths
from storygate.reader.shared.time_phrases import Role, TimeGrammar

_FILLER = r"(?:(?:<time.about>|only|just|a mere|a full|all of|exactly) )*"
GRAMMAR = TimeGrammar(
    lengths=lengths,
    dates=dates,
    roles=(
        (Role.NONE, r"\b(?:every|each|once|twice|times|per|first|aged|seems? \w+|seemed \w+|like) $", ""),
        (
            Role.NONE,
            "",
            r" (?:older|younger|early|late\b|apart|senior|junior|(?:his|her|my) (?:senior|junior)|before \w)",
        ),
        (Role.AGO, "", r" (?:ago|earlier|back|before|previously|since|gone)\b"),
        (Role.LEFT, "", r" (?:left|to go|remain\w*|away|off|until|till)\b"),
        (
            Role.WITHIN,
            rf"\b(?:within|give you|gave (?:him|her|them|me|us)|you have|you've got|deadline (?:of|was|is)) {_FILLER}$",
            "",
        ),
        (Role.WITHIN, "", r" from (?:now|today)| hence|'s? time"),
        (Role.WITHIN, r"\b(?:\w+s|will \w+|'ll \w+|due|back) in $", ""),
        (Role.LATER, "", r" (?:later|afterwards?|(?:had )?(?:passed|went by|gone by)|after that|on$)"),
        (Role.LATER, rf"(?:^after|the next|the following) {_FILLER}$", ""),
        (Role.TOOK, rf"\b(?:took|taken|lasted)(?: \w+)? {_FILLER}$", ""),
        (Role.NONE, rf"\b(?:in|take|need|another|next) {_FILLER}$", ""),
        (Role.LASTED, "", ""),
    ),
    opens=(
        r"\W*(?:(?:and|but|so|then) )?(?:(?:<time.arrives>|<time.now_is>|<time.today>|<time.passes>|was|the|"
        r"that|a|early|late|already|nearly) ){0,4}\0?$"
    ),
    states=(
        r"(?:<time.now_is>|today is|today's|today was|(?:clock|watch)(?: \w+){0,3} (?:said|showed|read|"
        r"struck))(?: (?:only|still|already|now|a))* $"
    ),
    not_now=r"\b<time.not_now> (?:\w+ )?$|\bhad\b",
    not_now_after=r" (?:before|last|next|of that year|when)\b|s\b",
    says_now=r"\b(?:today is|today's|it's|it is)(?: (?:only|still|already|now))* $",
    leads=r"\W*(?:(?:and|but|so|then|it was|early|on|by|after|only|some|<time.about>) ){0,4}$",
    gone_by=r" (?:had|passed|went)",
    spends=r"\b(?:next|another|stayed|remained)\b",
    ahead=r"\b(?:would|will|was to|were to|due|planned|scheduled|set for|fixed for)\b",
    ranges=r"\b(?:from|to|between|until|till|by|before|after) (?:the )?$",
    tells_the_time=r"it(?:'s| is)(?: only| already)? \0",
    stands_alone=r"$| (?:\w+ly |he |she |i |they |the )",
    told_after=r"^that was (?:on )?\0$",
    names_the_day=r",? (?:was )?the (?:day|morning) of",
    until=r"\b(?:until|till|before|to) $",
    day_has_come=(
        r"\b(?:on schedule|the appointed day|time was up|the last day of the (?!month|year|week)|"
        r"the day of the|the morning of the|deadline (?:had )?(?:came|come|arrived))\b"
    ),
    so_far=r"\bbeen\b",
    tomorrow=r"tomorrow(?: is| was|'s| would be) $",
    figurative=(
        r"\b(?:like|as if|as though|no|not|never|had|would|remember\w*|paint\w*|pictur\w*|photo\w*|dream\w*|"
        r"every)\b"
    ),
)
