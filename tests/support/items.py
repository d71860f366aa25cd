"""Casts for the tests of items."""

ZH = {
    "characters": "岑越♂, 叶青♀, 老周♂",
    "items": "双鱼玉佩, 寒霜剑, 雪参丸, 黄铜钥匙, 布防图, 玄铁令",
    "locations": "落霞谷",
}
EN = {"characters": "Maren♀, Tobias♂, Quill♂", "items": "silver compass/compass, Ember Key, Dawnblade, antidote"}
