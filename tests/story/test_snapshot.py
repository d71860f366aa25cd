from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from storygate.story.anchors import anchor_at, locate
from storygate.story.book import Chapter, Edit, Span
from storygate.story.canon import CheckSettings, Correction
from storygate.story.sentences import sentence_around
from storygate.story.snapshot import Change
from support.stories import story_of

QUOTE = "林晚把玄铁令交给了沈舟"
TEXT = f"雨停了。\n天刚亮，{QUOTE}。他没有接话。\n山门开了。"


def anchored(text=TEXT, *more):
    story = story_of(text, *more)
    start = text.index(QUOTE)
    anchor = anchor_at(story.book, Span("c1", start, start + len(QUOTE)))
    return story.apply(Change(put=(Correction(id="d", anchor=anchor),)))


def place(story):
    span = locate(story.book, story.decisions["d"].anchor)
    return span and (span.chapter, span.start, story.book.quote(span))


def test_paragraphs_keep_their_ids_through_edits():
    story = story_of(TEXT)
    first, second, third = story.book.chapters[0].paragraph_ids
    edited = story.with_text("c1", "新的一段。\n" + TEXT.replace("没有接话", "点了点头")).book.chapters[0]
    assert edited.paragraph_ids[1:] == (first, second, third)
    assert edited.paragraph_ids[0] not in (first, second, third)


def test_an_anchor_follows_typing_above_and_a_split_paragraph():
    text = "开头。\n" + TEXT.replace("天刚亮，", "天刚亮，鸡叫了三遍，院子里的人都起来了，谁也没有说话。\n")
    assert place(anchored().with_text("c1", text)) == ("c1", text.index(QUOTE), QUOTE)


def test_an_anchor_follows_merged_paragraphs():
    text = TEXT.replace("\n", "")
    assert place(anchored().with_text("c1", text)) == ("c1", text.index(QUOTE), QUOTE)


def test_an_anchor_follows_a_split_chapter():
    story = anchored()
    head, tail = TEXT.split("\n", 1)
    split = story.with_chapters([replace(story.book.chapters[0], text=head), Chapter.new("二", tail, id="new")])
    assert place(split) == ("new", tail.index(QUOTE), QUOTE)


def test_an_anchor_follows_a_rename():
    start = TEXT.index("林晚")
    renamed = anchored().apply(Change(edits=(Edit(Span("c1", start, start + 2), "欧阳明月"),)))
    assert place(renamed) == ("c1", start, QUOTE.replace("林晚", "欧阳明月"))


def test_a_deleted_sentence_orphans_its_decision_until_it_is_back():
    twin = f"{TEXT}\n后来，{QUOTE}。"
    gone = anchored(twin).with_text("c1", f"雨停了。\n山门开了。\n后来，{QUOTE}。")
    assert place(gone) is None
    assert place(gone.with_text("c1", twin)) == ("c1", twin.index(QUOTE), QUOTE)


@given(st.lists(st.integers(0, len(TEXT)), min_size=4, max_size=4, unique=True), st.text("林晚。\n", max_size=5))
def test_the_inverse_takes_a_change_back(cuts, typed):
    story = anchored()
    a, b, c, d = sorted(cuts)
    edits = (Edit(Span("c1", c, d), typed), Edit(Span("c1", a, b), typed * 2))
    change = Change(edits, put=(CheckSettings(alternate_history=True),), remove=("d",))
    back = story.apply(change).apply(story.inverse(change))
    assert back.book.chapters[0].text == TEXT
    assert list(back.decisions) == ["d"]
    assert place(back) == place(story)


def test_sentence_around():
    book = story_of('他说：“走吧。”林晚没动，也没回头。\nMr. Hale left. "Go," she said.').book
    text = book.chapters[0].text

    def around(words):
        return book.quote(sentence_around(book, Span("c1", text.index(words), text.index(words) + len(words))))

    assert around("林晚没动") == "林晚没动，也没回头。"
    assert around("走吧") == "他说：“走吧。”"
    assert around("left") == "Mr. Hale left."
    assert around("she") == '"Go," she said.'


def test_a_malformed_decision_is_kept_and_ignored():
    record = CheckSettings().record()._replace(body='{"rules_off": 7}')
    decisions = story_of("").apply(Change(put=(record,))).decisions
    assert (decisions.single(CheckSettings), list(decisions.values())) == (CheckSettings(), [record])
