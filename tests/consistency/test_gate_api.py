import copy

import pytest

from storygate import CanonicalState, ConsistencyGate, Event

STATE = {
    "meta": {"ignored": True},
    "time": {"anchor": {"label": "春", "order": 10}},
    "entities": {
        "characters": {
            "caocao": {"name": "曹操", "aliases": ["孟德"], "location_id": "luoyang", "faction_id": "wei"},
            "liubei": {"name": "刘备", "location_id": "luoyang", "faction_id": "shu"},
            "player": {"name": "陈安", "location_id": "luoyang"},
            "dongzhuo": {"name": "董卓", "alive": False, "location_id": "luoyang"},
            "lvbu": {"name": "吕布", "alive": False},
        },
        "items": {
            "seal": {"name": "传国玉玺", "unique": True, "owner_id": "caocao", "location_id": "luoyang"},
            "wine": {"name": "酒", "owner_id": "caocao"},
        },
        "locations": {
            "luoyang": {"name": "洛阳"},
            "palace": {"name": "南宫", "parent_location_id": "luoyang"},
            "xuchang": {"name": "许昌"},
        },
        "factions": {"wei": {"name": "魏"}, "shu": {"name": "蜀"}},
    },
}


def state(constraints=None, **seal):
    data = copy.deepcopy(STATE)
    data["entities"]["items"]["seal"] |= seal
    return CanonicalState.model_validate(data | {"constraints": constraints or {}})


def event(type="OTHER", actors=(), order=11, where=None, payload=None, flashback=False, id="e", **updates):
    return Event.model_validate(
        {
            "event_id": id,
            "type": type,
            "time": {"order": order, "flashback": flashback},
            "where": {"location_id": where},
            "who": {"actors": list(actors)},
            "payload": payload or {},
            "state_patch": {"entity_updates": {key: {"updates": value} for key, value in updates.items()}},
        }
    )


def handover(old, new, item="seal"):
    payload = {"item_id": item, "old_owner_id": old, "new_owner_id": new}
    return event("OWNERSHIP_CHANGE", payload=payload, **{item: {"owner_id": new}})


def travel(who, start, goal, order=11):
    payload = {"character_id": who, "from_location_id": start, "to_location_id": goal}
    return event("TRAVEL", [who], order, start, payload, **{who: {"location_id": goal}})


DEATH = event("DEATH", ["liubei"], liubei={"alive": False})
REVIVAL = event("REVIVAL", ["dongzhuo"], dongzhuo={"alive": True})
DEFECTION = event("FACTION_CHANGE", payload={"character_id": "liubei"}, liubei={"faction_id": "wei"})
FRIENDS = {"metadata": {"relationship_changes": {"caocao": "ally"}}}

EVENTS = {
    "nothing pending": ([], "PASS", []),
    "one handover": ([handover("caocao", "liubei")], "PASS", []),
    "two lawful handovers": ([handover("caocao", "liubei"), handover("liubei", "player")], "PASS", []),
    "two from one owner": ([handover("caocao", "liubei"), handover("caocao", "player")], "ASK_USER", ["R1"]),
    "two owners, no giver": ([handover(None, "liubei"), handover(None, "player")], "ASK_USER", ["R1"]),
    "wrong giver": ([handover("liubei", "player")], "ASK_USER", ["R1"]),
    "common item": ([handover("caocao", "liubei", "wine"), handover("caocao", "player", "wine")], "PASS", []),
    "destroyed item": (
        [event("ITEM_DESTROY", payload={"item_id": "seal"}), handover("caocao", "liubei")],
        "REWRITE",
        ["R1"],
    ),
    "new item": ([event("ITEM_CREATE", payload={"item_id": "sword", "owner_id": "liubei"})], "PASS", []),
    "holder leaves item behind": ([travel("caocao", "luoyang", "xuchang")], "AUTO_FIX", ["R2"]),
    "dead actor": ([event(actors=["dongzhuo"])], "ASK_USER", ["R3"]),
    "dies, then acts": ([DEATH, event(actors=["liubei"], order=12)], "ASK_USER", ["R3"]),
    "acts, then dies": ([event(actors=["liubei"]), DEATH], "PASS", []),
    "silent revival": ([event(dongzhuo={"alive": True})], "ASK_USER", ["R3", "R4"]),
    "revival, then acts": ([REVIVAL, event(actors=["dongzhuo"], order=12)], "PASS", []),
    "another's revival": ([event("REVIVAL", ["lvbu"], dongzhuo={"alive": True})], "ASK_USER", ["R3"]),
    "dead in a flashback": ([event(actors=["dongzhuo"], order=1, flashback=True)], "PASS", []),
    "silent death": ([event(liubei={"alive": False})], "REWRITE", ["R4"]),
    "silent defection": ([event(liubei={"faction_id": "wei"})], "REWRITE", ["R4", "R9"]),
    "teleport": ([event(liubei={"location_id": "xuchang"})], "REWRITE", ["R5"]),
    "journey": ([travel("liubei", "luoyang", "xuchang")], "PASS", []),
    "wrong start": ([travel("liubei", "xuchang", "luoyang")], "REWRITE", ["R5"]),
    "start inside": ([travel("liubei", "palace", "xuchang")], "PASS", []),
    "step inside": ([event(liubei={"location_id": "palace"})], "PASS", []),
    "another's journey": (
        [event("TRAVEL", payload={"character_id": "player"}, liubei={"location_id": "xuchang"})],
        "REWRITE",
        ["R5"],
    ),
    "two places": ([travel("liubei", "luoyang", "xuchang"), travel("liubei", "xuchang", "luoyang")], "REWRITE", ["R6"]),
    "two scenes": ([event(actors=["liubei"], where=place) for place in ("luoyang", "xuchang")], "REWRITE", ["R6"]),
    "nested scenes": ([event(actors=["liubei"], where=place) for place in ("luoyang", "palace")], "PASS", []),
    "there and back": (
        [travel("liubei", "luoyang", "xuchang"), travel("liubei", "xuchang", "luoyang", 12)],
        "PASS",
        [],
    ),
    "before the state": ([event(order=5)], "REWRITE", ["R7"]),
    "backwards in a batch": ([event(order=12), event(order=11)], "REWRITE", ["R7"]),
    "forwards": ([event(order=11), event(order=12)], "PASS", []),
    "flashback keeps the clock": ([event(order=2, flashback=True), event(order=5)], "REWRITE", ["R7"]),
    "defection": ([DEFECTION], "PASS", []),
    "nobody's defection": ([event("FACTION_CHANGE")], "REWRITE", ["R9"]),
    "silent alliance": ([event(liubei=FRIENDS)], "REWRITE", ["R9"]),
    "alliance": ([event("RELATIONSHIP_CHANGE", ["liubei"], liubei=FRIENDS)], "PASS", []),
    "unknown actor": ([event(actors=["nobody"])], "REWRITE", ["unknown-entity"]),
    "unknown goal": ([travel("liubei", "luoyang", "atlantis")], "REWRITE", ["unknown-entity"]),
}


@pytest.mark.parametrize(("events", "action", "rules"), EVENTS.values(), ids=EVENTS)
def test_events(events, action, rules):
    before = state()
    result = ConsistencyGate().validate_event_patch(before, events)
    assert (result.action, sorted(violation.rule_id for violation in result.violations)) == (action, rules)
    assert len(result.reasons) == len(rules)
    assert bool(result.questions) == (action == "ASK_USER")
    assert before == state()


@pytest.mark.parametrize(
    ("seal", "place"),
    [({"location_id": "xuchang"}, "luoyang"), ({"owner_id": "xuchang"}, "xuchang"), ({"location_id": "palace"}, None)],
)
def test_r2_patch_moves_the_item_to_its_holder(seal, place):
    result = ConsistencyGate().validate_event_patch(state(**seal), [])
    if place is None:
        assert (result.action, result.fixes) == ("PASS", None)
    else:
        assert [(v.rule_id, v.severity, v.fixable) for v in result.violations] == [("R2", "warning", True)]
        assert result.action == "AUTO_FIX"
        assert result.fixes.entity_updates["seal"].updates == {"location_id": place}


def constraint(type, entity_id, value):
    return {"constraints": [{"type": type, "entity_id": entity_id, "value": value}]}


@pytest.mark.parametrize(
    ("constraints", "pending"),
    [
        (constraint("entity_state", "liubei", {"alive": True}), DEATH),
        (constraint("entity_state", "liubei", {"title": "皇叔"}), event(liubei={"title": "县令"})),
        (constraint("relationship", "liubei", {"faction_id": "shu"}), DEFECTION),
        (
            constraint("relationship", "liubei", {"target_id": "caocao", "relation": "rival"}),
            event("RELATIONSHIP_CHANGE", liubei=FRIENDS),
        ),
        (constraint("unique_item", "seal", {"owner_id": "caocao"}), handover("caocao", "liubei")),
        (constraint("unique_item", "seal", True), event("ITEM_DESTROY", payload={"item_id": "seal"})),
        ({"immutable_events": ["chibi"]}, event(id="chibi")),
        ({"immutable_events": ["chibi"]}, event(payload={"target_event_id": "chibi"})),
    ],
)
def test_r8_holds_unless_history_is_alternate(constraints, pending):
    gate = ConsistencyGate()
    result = gate.validate_event_patch(state(constraints), [pending])
    assert (result.action, [violation.rule_id for violation in result.violations]) == ("REWRITE", ["R8"])
    assert gate.validate_event_patch(state(constraints), [event()]).action == "PASS"
    assert gate.validate_event_patch(state(constraints | {"alternate_history": True}), [pending]).action == "PASS"


def test_unknown_entity_is_named():
    (violation,) = ConsistencyGate().validate_event_patch(state(), [event(actors=["nobody"])]).violations
    assert "nobody" in violation.message


def test_parts_may_be_left_out():
    bare = {"entities": {"characters": {"liubei": {"location_id": "luoyang"}}}}
    assert ConsistencyGate().validate_event_patch(bare, [travel("liubei", "luoyang", "xuchang"), {}]).action == "PASS"


def test_null_parts_count_as_left_out_and_a_type_may_be_in_small_letters():
    state = {"time": None, "entities": {"characters": {"a": {"name": "甲", "aliases": None}}, "items": None}}
    death = {
        "event_id": 1,
        "type": "death",
        "where": None,
        "who": {"actors": ["a"], "witnesses": None},
        "payload": None,
    }
    result = ConsistencyGate().validate_event_patch(state, [death, {"event_id": 2, "who": {"actors": ["a"]}}])
    assert [(violation.rule_id, violation.event_id) for violation in result.violations] == [("R3", "2")]
