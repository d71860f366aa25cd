"""What a date or a length of time does in a Chinese clause."""

from storygate.reader.shared.time_phrases import Role, TimeGrammar
from storygate.reader.zh.times import dates, lengths

_THEN_LENGTH = r"[:：]?(?:<time.about>|整整|足足|只|仅|才|有| )*$"
_MARKS = r"[\s△▲【（(*—]*"
_IS = r"(?:[正已才都就可不也]|已经){0,2}[是为]?"
_ROLES = (
    (Role.NONE, r"(?:<time.around.no_event>|[大小多少长]了?[我你他她])$", ""),
    (Role.AGO, "", r"[之以]?前(?![后往来去])"),
    (
        Role.LEFT,
        r"(?:<time.around.left>|剩余.{0,4}|倒计时.{0,4}|[距离].{1,12}(?:只有|不到|不足|不过))" + _THEN_LENGTH,
        "",
    ),
    # Counted from something else: 开业后七天内.
    (Role.NONE, r"\w[之以]?后的?$", r"[之以]?内"),
    (Role.WITHIN, "", r"[之以]?内|为[限期]|之[期约]|的?期限"),
    (Role.WITHIN, r"(?:<time.around.within>[是为]?|(?<![嫁借还送])[给限][你他她我]们?)[:：]? ?$", "(?![了假])"),
    (Role.WITHIN, r"(?:只能|最多|顶多|还能)再?[撑保活拖顶][住得]?[他她你我]?$", ""),
    (Role.LATER, "", r"[之以过]?后(?!悔)|的?(?:时间|光阴|时光)?<time.around.swiftly>?[就便]?<time.around.gone_by>"),
    (Role.LATER, r"(?:(?:^|<time.about>|[又再直才刚只]|足足)过了?|<time.around.later>)" + _THEN_LENGTH, ""),
    (Role.LATER, r"^(?:一?转眼|一晃|眨眼)间?[就便已又是过了]*" + _THEN_LENGTH, ""),
    (Role.TOOK, r"<time.around.took>[我你他她们]*" + _THEN_LENGTH, ""),
    (Role.LATER, r"^又?[走行赶隔歇]了$", "$|的?路$"),
    (Role.TOOK, r"[要得]走$", ""),
    (Role.TOOK, "", r"的?[路车脚航]程"),
    (Role.NONE, r"<time.around.not_yet>$", ""),
    # A rate: 一天只捡十来枚.
    (Role.NONE, "", "[里中](?!了)|的?[工租赛假]期"),
    (Role.NONE, "^$", r".{0,3}[只就能才要可有一二两三四五六七八九十\d]"),
    # What would happen in so long: 机器三个月就坏.
    (Role.NONE, r"^(?!.*[了过满已])", "[就才能]"),
    (Role.ENDED, r".[这那]$", "(?![来里])"),
    (Role.ENDED, r"^(?!.*(?:已|都|至今|如今)).*[了过满]" + _THEN_LENGTH, "(?!.{0,4}了)"),
    (Role.LASTED, "", ""),
)
_DAY_HAS_COME = (
    r"<time.around.on_time>|(?:[正就便，]是|到了|今[天日晚][是，]|[按照依])"
    r"[^，。“”\n]{2,10}的(?:正?日子|那一?天|日期|时间)"
    r"|冷却(?:结束|完毕|好了)|[期限][已就]?到了|之期已?[到至]|期限已?[到满]|(?:限|[限工之租]期)的?最后一[天晚夜日]|"
    r"(?:期满|到期|届满)[之的]?[日这那]"
)
GRAMMAR = TimeGrammar(
    lengths=lengths,
    dates=dates,
    roles=_ROLES,
    opens=(
        _MARKS + r"(?:于是)?(?:(?:时间|<time.arrives>|<time.now_is>|<time.today>|<time.passes>"
        r"|[又就便已才了的是在])[:： ]?){0,4}(?:[\u3400-\u9fff]{1,4}(?=\0))?\0?$"
    ),
    states=(
        r"(?:<time.today>|<time.now_is>|<time.around.clock_shows>|^时间|已经?|[正刚恰]好|(?:[完束会场到]|"
        rf"的)时候?(?:刚过)?|(?:重生|穿越)[回到了]{{1,3}}){_IS}[:： ]?$"
    ),
    says_now=rf"(?:今天|今日|今儿个?|现在|眼下|如今|这都|都已经){_IS}(?:.{{1,2}}历)? ?$",
    not_now=r"<time.not_now>[^，]{0,3}$|[日号月][到至] ?$|[上下每][个一]?$",
    not_now_after=r".{0,3}<time.due>|的(?!<time.day_parts>|[夜天风雨])|[之以]?前|那[年次回场]|以来|[起生至]|到(?!了?$)",
    leads=_MARKS + r"(?:<time.around.leads>|<time.about>|字幕[:：]|[走行赶隔歇]了){0,4} ?$",
    gone_by=r".{0,8}<time.around.gone_by>",
    spends=r"<time.around.spends>|一.{1,2}[就便]是",
    ahead=r"<time.around.ahead>|^[之以]?后(?:[就便]?是|的)",
    ranges=r"[从自].{0,14}[到至] ?$|^ ?[到至—~起]|截至 ?$|^[之以]?[前后]",
    tells_the_time=r"(?:都|已经|才|这才|快)+\0了?|\0了",
    stands_alone=r"$| |[这那][天日]|[一清早上中下傍晚夜]",
    told_after=r"^那一?[天日]是\0$|[这那]天是\0$|(?<![于但可总都还])是在?\0[^，]{1,10}的\w{0,3}$",
    names_the_day=r"(?:[这那][天日])?，?[正便就恰]?是.{1,8}的.?[日期辰]",
    until=r"[离距到]$",
    day_has_come=_DAY_HAS_COME,
    so_far=r"[了满]|已经?|都",
    tomorrow=(
        r"(?:(?P<word><time.days_ahead>|<time.days_back>)个?|(?<![\d十几])(?P<days>\d\d?|"
        r"[一二两三四五六七八九十]{1,3})[天日]"
        r"[之以]?(?:(?P<back>前)|后(?=[，的]?[也就便])))(?:，?(?:也就是|[就便正]是)|[是的（]|)$"
    ),
    figurative=r"<time.around.figurative>|[没不无未].{0,3}\0|\0的?[那时]|那[年场夜天日晚]",
)
