import pytest

from storygate.reader.analysis import Analyser
from storygate.story.claims import Telling
from support.stories import bible_of

BIBLE = bible_of(
    characters="林晚/师姐♀, 林晚晴/师姐♀, 沈砚♂, 陈默*, 秋嬷嬷, 曹操, 青, 石头, "
    "Nora Finch/Nora♀, Edmund Hale/Hale♂, Hope♀",
    locations="扬州",
)
ANALYSER = Analyser(BIBLE, {})


def read(text, idle=frozenset()):
    return ANALYSER.analyse("c1", text, idle)


def clause(text, words):
    return next(each for each in read(text).clauses if words in each.text)


def entities(text, words):
    return [mention.entity for mention in clause(text, words).mentions]


@pytest.mark.parametrize("typed", ["林晚说：「這是誰的劍？」", '林晚说:"这是谁的剑?"', "林晚说：‘这是谁的剑？’"])
def test_every_way_of_typing_reads_alike(typed):
    page = read(typed)
    assert page.text == "林晚说：“这是谁的剑？”\n"
    assert [(each.text, each.speaker) for each in page.clauses] == [("林晚说", None), ("这是谁的剑", "林晚")]


@pytest.mark.parametrize("typed", ["“I can't,” Nora said.", '"I can’t," Nora said.', "‘I can’t,’ Nora said."])
def test_english_quotes(typed):
    assert [(each.text, each.speaker) for each in read(typed).clauses] == [
        ("i can't", "Nora Finch"),
        ("nora said", None),
    ]


@pytest.mark.parametrize(
    "whole", ["他在3:20升到Lv.5并花了1,200.5元", "大家都叫他“小石头”", "Mr. Hale paid 1,200.50 at 3:20 for No. 7"]
)
def test_what_does_not_split(whole):
    assert [each.text.lower() for each in read(whole).clauses] == [whole.lower()]


@pytest.mark.parametrize("unit", ["林晚走啊走", "and Nora went on ", "“", "他", "'a ", "1-1 "])
def test_a_clause_is_bounded_without_punctuation(unit):
    assert all(len(each.text) <= 400 for each in read(unit * 20_000).clauses)


@pytest.mark.parametrize("text", ["", "\n\n", "……", "“", "【】", "𠮷😀林晚笑道", "İ said Nora", "林晚："])
def test_offsets_hold_in_odd_text(text):
    page = read(text)
    assert len(page.text) == len(text + "\n")
    assert all(page.text[each.start : each.end] == each.text for each in page.clauses)


def test_notes_are_not_story_and_panels_are_marked():
    page = read("林晚笑了。\n【当前积分：30】\n作者有话说：沈砚下章就死。")
    assert [(each.text, each.panel) for each in page.clauses] == [("林晚笑了", False), ("当前积分：30", True)]


def test_names():
    assert entities("林晚晴看着林晚。", "看着") == ["林晚晴", "林晚"]
    assert entities("师姐笑了。", "笑") == []
    assert entities("森林晚上很冷。", "冷") == []
    assert entities("那天林晚上了山。", "山") == ["林晚"]
    assert entities("他捡起一块石头。", "捡") == []
    assert entities("青草很深。", "草") == []
    assert entities("青笑了。", "笑") == ["青"]
    assert entities("Hope had no hope.", "had") == ["Hope"]
    assert read("师姐笑了。", frozenset({("林晚晴", "师姐")})).clauses[0].subject == "林晚"


@pytest.mark.parametrize(
    ("text", "words", "subject"),
    [
        ("林晚推开门，走了进去。", "走了", "林晚"),
        ("第二天一早林晚就走了。", "走了", "林晚"),
        ("守将沈砚开了城门。", "开了", "沈砚"),
        ("林晚把沈砚扶起来，递过水囊。", "递过", "林晚"),
        ("沈砚被林晚推了一把，跌倒在地。", "跌倒", "沈砚"),
        ("林晚看着沈砚。他没说话。", "没说话", "沈砚"),
        ("沈砚看着林晚。他没说话。", "没说话", "沈砚"),
        ("林晚的左臂断了。", "左臂", "林晚"),
        ("林晚的母亲病了，吃不下饭。", "吃不下", None),
        ("林晚的剑断了。", "剑", None),
        ("沈砚进了门。一个汉子站起来，他拔出了刀。", "拔出", None),
        ("沈砚道：“属下今夜就去扬州。”", "今夜", "沈砚"),
        ("我推开门。", "推开", "陈默"),
        ("她叫林晚，是扬州人。", "扬州", "林晚"),
        ("林晚到了。她是林晚晴的侄女。", "侄女", "林晚"),
        ("秋嬷嬷进了屋。\n嬷嬷放下茶。", "放下", "秋嬷嬷"),
        ("曹操曰：“善。”操大喜，引兵而去。", "引兵", "曹操"),
        ("Nora looked at Hale. He turned, and shut the door.", "shut", "Edmund Hale"),
        ("In the morning Nora drove north.", "drove", "Nora Finch"),
        ("Nora's horse bolted.", "bolted", None),
    ],
)
def test_subjects(text, words, subject):
    assert clause(text, words).subject == subject


def test_a_pronoun_with_two_candidates_is_a_guess():
    assert not clause("林晚看着林晚晴。她笑了。", "笑").subject_sure


def test_object_pronouns_are_not_the_subject_but_english_possessives_are():
    assert entities("林晚晴哭了。林晚抱住她。", "抱住") == ["林晚", "林晚晴"]
    assert entities("Hope wept. Nora shut her eyes.", "shut") == ["Nora Finch", "Nora Finch"]


def test_speakers_and_addressees():
    page = read("林晚对沈砚说：“我信你。”\n“你不该信我。”\n“为什么？”她问。")
    speech = [each for each in page.clauses if each.quoted]
    assert [(each.speaker, each.addressee) for each in speech] == [("林晚", "沈砚"), ("沈砚", "林晚"), ("林晚", "沈砚")]
    assert [mention.entity for mention in speech[1].mentions] == ["林晚", "沈砚"]


def test_whoever_gives_their_name_is_the_speaker():
    assert clause("沈砚抬起头。\n“我叫林晚。”", "我叫").speaker == "林晚"


def test_a_cue_does_not_start_inside_a_name():
    page = Analyser(bible_of(characters="陆迟"), {}).analyse("c1", "陆迟早已筑基。")
    assert page.clauses[0].telling is Telling.NARRATED


def test_an_action_beside_a_speech_names_its_speaker():
    assert clause("“走吧。”沈砚背起行囊。", "走吧").speaker == "沈砚"


@pytest.mark.parametrize(
    ("text", "words", "telling"),
    [
        ("林晚到了扬州吗？", "到了", Telling.SUPPOSED),
        ("如果下雨，林晚就留下。", "留下", Telling.SUPPOSED),
        ("林晚打算去扬州。", "扬州", Telling.PLANNED),
        ("五日后旧伤发作，他取出药丸。", "取出", Telling.NARRATED),
        ("林晚像一只鸟。", "鸟", Telling.SUPPOSED),
        ("林晚像豹子一样扑了上去。", "扑", Telling.NARRATED),
        ("林晚梦见自己到了扬州。", "到了", Telling.DREAMED),
        ("林晚想起沈砚来过扬州。", "来过", Telling.REMEMBERED),
        ("三年前，林晚住在扬州。她养了一只猫。", "猫", Telling.BACKSTORY),
        ("当年林晚住在扬州，如今她搬走了。", "搬走", Telling.NARRATED),
        ("林晚凭着从前学过的法子，画了一张图。", "画了", Telling.NARRATED),
        ("听说林晚到了扬州。", "到了", Telling.RUMOURED),
        ("林晚想起师父的话，从怀里掏出玉佩。", "掏出", Telling.NARRATED),
        ("林晚说：“腊月二十以前还清。”", "还清", Telling.SPOKEN),
        ("秋嬷嬷在睡梦里去世了。", "去世", Telling.NARRATED),
        ("林晚原想留下，却被沈砚拉走了。", "拉走", Telling.NARRATED),
        ("去年秋天的一个晚上，林晚回来取伞。沈砚站在灶前。", "灶前", Telling.BACKSTORY),
        ("林晚听说以后，一头栽在地上。", "栽", Telling.NARRATED),
        ("林晚谎称自己到了扬州。", "到了", Telling.DENIED),
        ("沈砚说林晚已经到了扬州。", "到了", Telling.SPOKEN),
        ("林晚陷入了回忆。\n沈砚递来一块糖。\n林晚回过神。\n茶凉了。", "糖", Telling.REMEMBERED),
        ("林晚陷入了回忆。\n沈砚递来一块糖。\n林晚回过神。\n茶凉了。", "茶", Telling.NARRATED),
        ("林晚睡着了。\n沈砚递来一块糖。\n原来是一场梦。", "糖", Telling.DREAMED),
        ("If Hale came, Nora would leave.", "leave", Telling.SUPPOSED),
        ("The bridge was down, Hale said.", "bridge", Telling.SPOKEN),
    ],
)
def test_tellings(text, words, telling):
    assert clause(text, words).telling is telling


@pytest.mark.parametrize(
    ("text", "verb", "telling"),
    [
        ("林晚没有把剑交给沈砚。", "交", Telling.DENIED),
        ("林晚头也不回地把剑交给沈砚。", "交", Telling.NARRATED),
        ("林晚胸前别着玉佩。", "玉", Telling.NARRATED),
        ("林晚想把剑交给沈砚。", "交", Telling.PLANNED),
        ("林晚抬头想起了沈砚。", "抬", Telling.NARRATED),
        ("Nora didn't give it back.", "give", Telling.DENIED),
        ("Nora meant to give it back.", "give", Telling.PLANNED),
    ],
)
def test_how_a_verb_is_told(text, verb, telling):
    page = read(text)
    assert page.telling_at(page.clauses[0], text.index(verb)) is telling


def test_possessors():
    page = read("沈砚握住林晚的左手。")
    assert page.possessor(page.clauses[0], page.text.index("手")).entity == "林晚"


def test_a_voice_on_the_phone():
    assert clause("电话那头，沈砚说：“我到了。”", "到了").medium == "phone"


def test_scenes():
    page = read("林晚睡下。\n＊＊＊\n沈砚还醒着。\n三天后，雨停了。")
    assert [(first.text, kind) for first, kind in page.scenes] == [
        ("林晚睡下", "chapter"),
        ("沈砚还醒着", "break"),
        ("三天后", "skip"),
    ]


SCRIPT = """剧名：夜雨
1-1
日 内 扬州
人物：林晚、沈砚
△林晚推门进来。
林晚（冷笑，放下包）：我不欠你。
沈砚（VO）：回来。
△字幕：三年后
【闪回】
1-2 扬州 夜 外
沈砚：别走。
【闪出】
△雨停了。"""


def test_scripts():
    assert read(SCRIPT).script
    parts = [clause(SCRIPT, words).part for words in ("剧名", "日 内", "人物", "推门", "冷笑", "字幕")]
    assert parts == ["", "heading", "cast", "", "label", "caption"]
    assert (clause(SCRIPT, "不欠").speaker, clause(SCRIPT, "回来").medium) == ("林晚", "voice")
    assert [clause(SCRIPT, words).telling for words in ("别走", "雨停")] == [Telling.REMEMBERED, Telling.NARRATED]


def test_overlapping_spellings_are_one_mention():
    page = Analyser(bible_of(items="note of hand/the note"), {}).analyse("c1", "He burned the note of hand.")
    assert [page.text[each.start : each.end] for each in page.clauses[0].mentions] == ["the note of hand"]


@pytest.mark.parametrize(
    ("text", "words", "subject"),
    [
        ("林晚跌倒了。谁也没看见。她爬了起来。", "爬", "林晚"),
        ("那个背剑的女修是林晚，去年才入的门。", "去年", "林晚"),
        ("“我家老爷是左撇子。”沈砚说。", "左撇子", None),
    ],
)
def test_crowds_introductions_and_households(text, words, subject):
    assert clause(text, words).subject == subject


def test_whoever_keeps_silent_does_not_speak_next():
    text = "林晚对沈砚说：“跟我走。”\n沈砚默然不语。\n“你还有家人么？”\n“只有一个妹子。”"
    assert [clause(text, words).speaker for words in ("家人", "妹子")] == ["林晚", "沈砚"]


def test_a_description_is_a_guess_at_whoever_was_last_spoken_of():
    described = clause("林晚停下了笔。这个十九岁的姑娘抬起头。", "抬起头")
    assert (described.subject, described.subject_sure) == ("林晚", False)
    assert clause("林晚停下了笔。一个小孩跑了进来。那孩子抬起头。", "抬起头").subject is None


def test_a_memory_of_one_occasion_lasts_its_paragraph():
    text = "林晚想起小时候，有一回下大雪。沈砚背着她过了河。\n沈砚推开门。"
    assert [clause(text, words).telling for words in ("过了河", "推开门")] == [Telling.REMEMBERED, Telling.NARRATED]
