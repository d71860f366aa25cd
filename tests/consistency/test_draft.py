import pytest

from storygate import ConsistencyGate

STATE = {
    "entities": {
        "characters": {
            "caocao": {"name": "曹操", "aliases": ["孟德"], "location_id": "luoyang"},
            "liubei": {"name": "刘备", "location_id": "xuchang"},
            "dongzhuo": {"name": "董卓", "alive": False},
        },
        "items": {"seal": {"name": "传国玉玺", "unique": True, "owner_id": "caocao"}},
        "locations": {
            "luoyang": {"name": "洛阳"},
            "palace": {"name": "南宫", "parent_location_id": "luoyang"},
            "xuchang": {"name": "许昌"},
        },
    }
}


@pytest.mark.parametrize(
    "draft",
    [
        "曹操在许昌说话。",
        "曹操死亡了。",
        "曹操死了。",
        "孟德战死沙场。",
        "许昌城里，曹操正饮酒。",
        "曹操来到了许昌。",
        "董卓推门而入，拔剑便砍。",
        "董卓说：“来人！”",
        "董卓还活着。",
        "刘备从怀里掏出传国玉玺。",
    ],
)
def test_a_draft_may_not_differ_from_the_state(draft):
    result = ConsistencyGate().validate_draft(STATE, draft)
    assert (result.action, [violation.rule_id for violation in result.violations]) == ("REWRITE", ["R10"])


@pytest.mark.parametrize(
    "draft",
    [
        "",
        "曹操在洛阳说话。",
        "曹操在南宫饮酒。",
        "曹操累死了。",
        "曹操不在许昌。",
        "曹操想起当年在许昌的日子。",
        "曹操叹息，那匹马死了。",
        "曹操知道董卓的墓在城外。",
        "董卓已经死了。",
        "曹操在洛阳，刘备在许昌。",
        "曹操打算明日去许昌。",
    ],
)
def test_a_faithful_draft_passes(draft):
    result = ConsistencyGate().validate_draft(STATE, draft)
    assert (result.action, result.reasons) == ("PASS", [])
