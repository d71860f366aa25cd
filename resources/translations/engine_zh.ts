<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>A wound vanishes: earlier “{wound}”, and now whole again.</source>
        <translation>角色 {wound} 伤情矛盾：上集{wound}，本集状态完好</translation>
    </message>
    <message>
        <source>The key item “{item}” is used, but was never obtained.</source>
        <translation>关键道具“{item}”凭空出现：本集使用，此前从未获得</translation>
    </message>
    <message>
        <source>This episode may deny an earlier reveal: {reveal}</source>
        <translation>本集可能否认或推翻上集揭示: {reveal}</translation>
    </message>
</context>
</TS>
