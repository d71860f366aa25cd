import pytest

from storygate.story.canon import Entry
from storygate.story.claims import Attribute
from storygate.story.snapshot import Change
from support.stories import assert_clean, assert_slip, check, marked_slip, story_of

CAST = {"characters": "苏棠♀, 陆迟♂, 阿蛮♀, 赵虎♂, Mara♀, Tobin♂", "locations": "青石镇, 临江城"}


def story(text):
    """Chapters are split at |."""
    return story_of(*text.split("|"), **CAST)


def assert_mended(text, rule, fixed):
    """The slip is the clause in ⟦⟧."""
    text, quote = marked_slip(text)
    return assert_slip(story(text), rule, quote, fixed=fixed)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("陆迟原有贡献点四十。交完差事，他领了三百点，执事又另赏六十点。【⟦当前贡献点：340⟧】", "400"),
        ("到月底，苏棠的铺子已有四千六百名会员。第二天她翻开名册，⟦会员从昨天的七十人涨到了九十人⟧。", None),
        ("【积分：1,200】\n陆迟点开商城。\n【消耗500积分，获得洗髓丹。】\n【⟦剩余积分：900⟧】", "700"),
        ("【震惊值：80】|【来自赵虎的震惊值+30】\n【来自苏棠的震惊值+30】\n【⟦当前震惊值：110⟧】", "140"),
        ("【当前积分：500】|陆迟睡了一觉。|陆迟打开面板。\n【⟦积分：50⟧】", "500"),
        ("【任务进度：350/1000】|【⟦任务进度：120/1000⟧】", "350/1000"),
        ("【积分：900】|【疾行符，售价300积分。】\n【购买成功。⟦当前积分：700⟧。】", "600"),
        ("【敏捷：11】【敏捷+3】|【⟦敏捷：16⟧】", "敏捷：14"),
        ("【积分： 300 】\n陆迟花了 100 积分。\n【⟦剩余积分： 250⟧ 】", "200"),
        ("【粉丝：3.5万】|陆迟开了直播。\n【⟦粉丝：1200⟧】", "35000"),
        ("宿主：陆迟\n力量：18\n敏捷：12|宿主：陆迟\n⟦力量：15⟧\n敏捷：14", "力量：18"),
        ("苏棠卡里的余额是八千元。她交了三千元房租。⟦余额还剩六千元⟧。", "五千"),
        ("陆迟手里有三百块灵石。他花了一百二十块灵石买符纸，⟦还剩两百块灵石⟧。", "一百八十"),
        ("【当前余额：52,000元】|【您的账户支出20000元，⟦余额42000元⟧。】", "32000"),
        ("【抽奖次数：3】\n【消耗1次抽奖次数】\n【⟦剩余抽奖次数：1⟧】", "2"),
        ("【积分】：500|【获得积分200】\n【积分】⟦：600⟧", "700"),
        ("【积分：1w】|【获得积分5000】\n【⟦积分：2w⟧】", "15000"),
        ("【力量：12】\n陆迟把5点属性全加在了力量上。\n【⟦力量：19⟧】", "17"),
        ("陆迟看着账户里的三千积分。\n【扣除800积分，⟦剩余2400积分⟧。】", "2200"),
        ("苏棠的粉丝涨到了十二万。|⟦粉丝数已经来到了八万⟧。", "十二万"),
        ("【香火：180】|【香火+120】\n【⟦香火：260⟧】", "300"),
        ("【可用资金：40000元。】|【支出电费15000元。⟦可用资金：35000元⟧。】", "25000"),
        ("The purse stood at 100 gold.\n[Loot: 50 gold.]\n[Purse: ⟦170 gold⟧.]", "150 gold"),
        ("[Points: 120]\nMara spent 50 points on a lantern.\n[Points: ⟦90⟧]", "70"),
    ],
)
def test_a_balance_that_does_not_add_up(text, fixed):
    assert_mended(text, "ledger-sum", fixed)


def test_the_message_shows_the_sum():
    finding = assert_mended("【积分：40】\n【积分+300】\n【积分-60】\n【⟦积分：340⟧】", "ledger-sum", "280")
    assert "40 + 300 − 60 = 280" in str(finding.message)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("栏里一共八十只羊。\n苏棠卖掉二十只，⟦还剩七十只⟧。", "六十只"),
        ("陆迟身上只有五百块钱。\n他花了两百块买药，⟦兜里还剩两百块⟧。", "还剩三百块"),
        ("袋里统共是五十枚银角子。\n“过河八枚银角子。”|除去船钱，⟦还剩四十四枚银角子⟧。", "四十二枚"),
        ("苏棠卡里只剩四千块。她交了一千二的学费。|苏棠查了查余额，⟦还有三千三百块⟧。", "两千八百块"),
        ("瓶里共有五颗丹药。|陆迟服下一颗，⟦瓶里还剩三颗⟧。", "四颗"),
        ("陆迟只剩三支箭了。\n天黑以后他摸了摸箭囊，⟦还剩五支箭⟧。", "还剩三支"),
        ("这一队共有四十人。\n夜里一战，死了十二人，⟦只剩三十人⟧。", "二十八人"),
        ("袋里一共四百块灵石。\n飞剑一百八，丹炉九十，陆迟都要了。\n买过这两样，⟦还剩一百六十块灵石⟧。", "一百三十"),
        ("厂里有五十个绣娘，一口气走了十八个。\n⟦留下来的三十六个绣娘都到了⟧。", "三十二个"),
        ("陆迟一共得到五颗洗髓丹。他吃了一颗，给了苏棠两颗。|⟦陆迟取出剩下的三颗洗髓丹⟧。", "两颗"),
        ("Mara had twelve arrows.\nShe fired five arrows at the gate. ⟦She had nine arrows left⟧.", "seven"),
    ],
)
def test_a_remainder_that_does_not_add_up(text, fixed):
    assert_mended(text, "wrong-remainder", fixed)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("苏棠交了两千块押金。|⟦房东不肯退那三千块押金⟧。", "两千块"),
        ("陆迟欠了赌坊三十万。|⟦陆迟欠的五十万还没着落⟧。", "三十万"),
        ("这间铺子月租一千八。|⟦每月两千五的房租压得苏棠喘不过气⟧。", "一千八百"),
        ("苏棠住在307房间。|⟦苏棠回到309房间⟧，倒头就睡。", "307"),
        ("从青石镇到临江城有六十里。|⟦青石镇离临江城九十里⟧，陆迟走了一天。", "六十里"),
        ("陆迟花八十两买下了那匹青骢马。|⟦这匹青骢马当初花了他一百二十两⟧。", "八十两"),
        ("镖车上一共十二口樟木箱子。|⟦那十四口樟木箱子原封未动⟧。", "十二口"),
        ("镇妖塔共有九层。|⟦陆迟抬头望着七层高的镇妖塔⟧。", "九层"),
        ("苏棠的工号是4417。|⟦苏棠报出工号4471⟧。", "4417"),
        ("保险柜的密码是0826。|⟦苏棠在保险柜上输入密码0628⟧。", "0826"),
        ("苏棠在商号里占五成干股。|⟦苏棠在商号的那三成干股没人敢动⟧。", "五成"),
        ("苏棠占百分之十五的股份。|⟦苏棠那百分之二十五的股份没人敢动⟧。", "百分之十五"),
        ("赵虎点起步骑三千，出了青石镇。|“⟦当初出青石镇时是整整五千人⟧。”赵虎叹道。", "三千"),
        ("陆迟考了六百八十七分。|“⟦陆迟的成绩是六百七十八分⟧。”", "六百八十七"),
        ("The clinic had eighteen beds.|⟦Mara ran the same twenty-eight-bed clinic⟧.", "eighteen"),
        ("苏棠被分在高二三班。|“⟦我是高二五班的苏棠⟧。”", "高二三班"),
        ("死者身上一共七处刀伤。|“⟦那九处刀伤都不致命⟧。”", "七处"),
        ("苏棠拿了八十万片酬。|⟦苏棠那六十万片酬还没到账⟧。", "八十万"),
        ("Mara paid a deposit of forty crowns.|⟦Tobin would not return her deposit of sixty crowns⟧.", "forty"),
        ("Mara took room 214.|⟦Mara went back up to room 241⟧.", "214"),
        ("The wagon carried fourteen barrels of salt.|⟦They unloaded the sixteen barrels at dusk⟧.", "fourteen"),
    ],
)
def test_a_fixed_figure_that_changes(text, fixed):
    assert_mended(text, "figure-changed", fixed)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("架上三柄剑，青霜九十两，断水六十两，照胆一百四十两。阿蛮囊中羞涩，⟦挑了最便宜的青霜⟧。", "最便宜的断水"),
        ("船上只有艄公、两名镖师和沈家三姐妹。⟦七个人一夜都没合眼⟧。", "六个人"),
        ("⟦苏棠、陆迟和赵虎四人进了城⟧。", "三人"),
        ("五个人平分三百两，⟦每人分得五十两⟧。", "六十两"),
        ("豆腐两毛一斤。\n苏棠忙了一天。\n她卖出去六十斤，⟦进账十五块⟧。", "十二块"),
        ("⟦船上有四个人：苏棠、陆迟和赵虎⟧。", "三个人"),
        ("一斤梨四块钱，苏棠买了七斤。⟦一共三十二块⟧。", "二十八块"),
        ("米花了三十文，盐花了四十文，⟦一共八十文⟧。", "七十文"),
        ("东头送来十五斤，西头送来八斤。\n苏棠过了秤，⟦合起来正好三十斤⟧。", "二十三斤"),
        ("五个人每人出两百，⟦一共凑了一千二⟧。", "一千"),
        ("炒饭一份88元。今天卖出50份，⟦营业额5400元⟧。", "4400"),
        ("苏棠卖了八坛酒，每坛五十文。\n⟦八坛的进项正好是五百文⟧。", "四百文"),
        ("陆迟有八百两，那匹马要一千两，⟦还差三百两⟧。", "两百两"),
        ("加上原先的两百两，再加上刚到手的六百两，⟦陆迟有九百两⟧。", "八百两"),
        ("绸子八两一匹，苏棠要了六匹，⟦一共五十六两⟧。", "四十八两"),
    ],
)
def test_a_total_that_its_parts_do_not_bear_out(text, fixed):
    assert_mended(text, "wrong-reckoning", fixed)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("【触发任务：找回失物】\n【任务奖励：500积分】|【任务完成，⟦获得800积分⟧】", "获得500积分"),
        ("【洗髓丹：500积分】|【⟦消耗700积分⟧，获得洗髓丹】", "消耗500积分"),
        ("【洗髓丹：售价500积分】|【⟦洗髓丹：售价800积分⟧】", "售价500积分"),
        ("【获得寒铁刀，攻击力+36】|【武器：寒铁刀，⟦攻击力+63⟧】", "+36"),
    ],
)
def test_a_panel_that_goes_back_on_its_figure(text, fixed):
    assert_mended(text, "panel-terms", fixed)


@pytest.mark.parametrize(
    "text",
    [
        "陆迟原有贡献点四十。他领了三百点，执事又另赏六十点。【当前贡献点：400】",
        "【积分：100】|陆迟忙了一整天。|陆迟又忙了一整天。|【积分+20】\n【当前积分：900】",
        "【积分：100】\n【触发任务：救人。任务奖励：500积分】\n【当前积分：100】",
        "【积分：100】\n【获得300积分】\n陆迟一下子赚了300积分。\n【当前积分：400】",
        "【积分：900】\n陆迟咬牙抽奖，一无所获。\n【积分：100】",
        "陆迟的贡献点有四百。赵虎的贡献点只有三十。",
        "【姓名：陆迟】\n【力量：18】\n陆迟看向对面。\n【姓名：赵虎】\n【力量：9】",
        "【力量：18】\n【中毒，力量暂时降为9】\n【力量：9】",
        "【积分：90】\n【击杀野狼五只，合计50积分】\n【积分：140】\n【累计获得600积分】\n【积分：140】",
        "【积分：500】\n【疾行符：100积分】\n【积分：500】|陆迟贴上疾行符。\n【积分：400】",
        "【力量：30】|【名称：野狼】\n【力量：8】",
        "苏棠住在十七床。|“十八床说她明天出院。”",
        "【触发任务：找回失物】\n【任务奖励：500积分】|【任务完成，评价优秀，获得800积分】",
        "【洗髓丹：500积分】|【消耗1000积分，获得洗髓丹两枚】",
        "【当前积分：3000】|【本次积分：120】",
        "【积分：500】|【积分不足，还差积分200】",
        "店里已有三百名会员。|今天有十二名会员来上课。",
        "苏棠有五万粉丝。|隔壁那个主播只有三千粉丝。",
        "【宿主：陆迟】\n【力量：20】|陆迟用了探查术。\n【力量：4】",
        "【任务进度：90/100】|【任务完成】\n【任务进度：10/100】",
        "那条视频在微博有 120 万次播放。|那条视频在微博有 340 万次播放。",
        "【生命值：100】|【生命值：35】",
        "苏棠有五万粉丝。|那条视频一出，她一夜之间疯狂掉粉。|苏棠只有两万粉丝了。",
        "栏里一共八十只羊。\n苏棠卖掉二十只，还剩六十只。",
        "栏里一共八十只羊。\n苏棠卖掉二十只，又送了赵虎几只，还剩五十五只。",
        "这间铺子月租一千八。|房东把房租涨到了两千五。|每月两千五的房租压得苏棠喘不过气。",
        "苏棠住在307房间。|赵虎住在309房间。",
        "陆迟欠了赌坊三十万。|陆迟还了十万。|他欠的二十万还没着落。",
        "镖车上一共十二口樟木箱子。|其中三口樟木箱子进了水。",
        "镖车上一共十二口樟木箱子。|那十几口樟木箱子原封未动。",
        "苏棠交了两千块押金。|她梦见房东退了五千块押金。",
        "架上三柄剑，青霜九十两，断水六十两，照胆一百四十两。阿蛮挑了最便宜的断水。",
        "船上只有艄公、两名镖师和沈家三姐妹。六个人一夜都没合眼。",
        "陆迟带着苏棠、阿蛮和赵虎。四个人一夜都没合眼。",
        "米花了三十文，盐花了四十文，连同零碎一共八十文。",
        "【积分：300（+100）】|【积分+50】\n【积分：350】",
        "【金币：500】|【金币×200】已放入背包。\n【金币：700】",
        "【初级回春丹：售价200积分】|【中级回春丹：售价500积分】",
        "苏棠有二十万粉丝。|粉丝一天掉了七万。|粉丝停在了十一万。",
        "苏棠还欠着布庄二十万。\n她还了十五万。\n账上还有八千。",
        "陆迟的父亲死了十年。|陆迟的母亲死了六年。",
        "苏棠和陆迟结婚三年。|四年后，苏棠和陆迟结婚七年了。",
        "陆迟已经收到了120封信。|陆迟已经收到了190封信。",
        "民国三十二年，陆迟到了青石镇。|陆迟再回青石镇，是民国三十四年。",
        "Mara had twelve arrows.\nShe fired five arrows at the gate. She had seven arrows left.",
        "Mara took room 214.|Tobin slept in room 215.",
        "The wagon carried fourteen barrels of salt.|Three of the barrels leaked. They bought another six barrels.",
    ],
)
def test_figures_that_agree(text):
    assert_clean(story(text))


def test_a_figure_is_known_again_after_many_others():
    between = [f"赵虎买了{count}斤米，花了{count * 7}元。" for count in range(11, 70)]
    assert_mended(
        "|".join(["苏棠交了两千块押金。", *between, "⟦房东不肯退苏棠当初那三千块押金⟧。"]), "figure-changed", "两千块"
    )


def test_a_figure_that_may_be_another_is_only_listed():
    report = check(story("这艘船一共载着两百名乘客。|船上三百名乘客无一生还。"))
    assert [(finding.rule, finding.severity) for finding in report.findings] == [("figure-changed", "hint")]


def test_the_inspector_has_the_running_balance():
    report = check(story("【宿主：陆迟】\n【积分：100】\n【积分+30】"))
    assert [(fact.slot, fact.value) for fact in report.history.facts(Attribute.FIGURE, "陆迟", "c1")] == [("积分", 130)]


def test_the_writer_can_open_a_ledger():
    entry = Entry(id="opening", attribute=Attribute.FIGURE, subject="陆迟", slot="积分", value=500)
    opened = story("陆迟花了一百积分。他的积分还剩三百。").apply(Change(put=(entry,)))
    assert_slip(opened, "ledger-sum", "他的积分还剩三百", fixed="四百")


@pytest.mark.parametrize(
    "text", ["【积分：100】\n【积分+50】|风停了。|{}【积分：170】", "【经验：100】\n陆迟获得了50点。|{}【经验：170】"]
)
@pytest.mark.parametrize("paragraphs", [1, 7])
def test_a_balance_does_not_follow_straight_on_a_gain_in_another_chapter(text, paragraphs):
    assert_clean(story(text.format("雨停了。\n" * paragraphs)))
