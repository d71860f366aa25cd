<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The facts must be an object that holds five lists.</source>
        <translation>事实必须是包含五个列表的对象。</translation>
    </message>
    <message>
        <source>{category} must be a list of strings.</source>
        <translation>{category} 必须是字符串数组。</translation>
    </message>
    <message>
        <source>{category} has {count} entries; the most is {most}.</source>
        <translation>{category} 有 {count} 条，超过 {most} 条的上限。</translation>
    </message>
    <message>
        <source>There are {count} facts in all; the most is {most}.</source>
        <translation>事实共有 {count} 条，超过 {most} 条的上限。</translation>
    </message>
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
    <message>
        <source>An entry under {category} has {count} characters; the most is {most}.</source>
        <translation>{category} 中有一条长 {count} 字符，超过 {most} 字符的上限。</translation>
    </message>
    <message>
        <source>An entry under {category} is empty.</source>
        <translation>{category} 中有一条是空的。</translation>
    </message>
    <message>
        <source>“{entry}” is only a feeling: say who did what.</source>
        <translation>“{entry}”只是情绪：请写明谁做了什么。</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Unexpected error: {error}. Set STORYGATE_DEBUG=1 for details.</source>
        <translation>意外错误：{error}。设置 STORYGATE_DEBUG=1 可查看详情。</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>No names found.</source>
        <translation>没有找到名字。</translation>
    </message>
    <message>
        <source>Wrote “{file}”.</source>
        <translation>已写入“{file}”。</translation>
    </message>
    <message>
        <source>The output must be a copy, not the book itself.</source>
        <translation>输出必须是副本，不能是原稿本身。</translation>
    </message>
    <message>
        <source>Wrote “{file}”. Fixes made: {count}. Findings left for you: {left}.</source>
        <translation>已写入“{file}”。修正 {count} 处，还有 {left} 处待你处理。</translation>
    </message>
    <message>
        <source>“{file}” must be a file that ends in .storygate.</source>
        <translation>“{file}”必须是以 .storygate 结尾的文件。</translation>
    </message>
    <message>
        <source>Created “{file}”. Chapters: {count}.</source>
        <translation>已创建“{file}”，共 {count} 章。</translation>
    </message>
    <message>
        <source>Open threads</source>
        <translation>未了的线索</translation>
    </message>
    <message>
        <source>Nothing of the kind was found in those chapters.</source>
        <translation>这些章节里没有找到这类内容。</translation>
    </message>
    <message>
        <source>“{file}” must end in .html.</source>
        <translation>“{file}”必须以 .html 结尾。</translation>
    </message>
    <message>
        <source>Rules alone</source>
        <translation>仅用规则</translation>
    </message>
    <message>
        <source>Rules and model</source>
        <translation>规则加模型</translation>
    </message>
    <message>
        <source>{who}: {caught} of {slips} slips caught, {false} false alarms.</source>
        <translation>{who}：{slips} 处穿帮中查出 {caught} 处，误报 {false} 处。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Errors: {errors}. Warnings: {warnings}. Hints: {hints}.</source>
        <translation>错误 {errors} 处，警告 {warnings} 处，提示 {hints} 条。</translation>
    </message>
    <message>
        <source>No slips found.</source>
        <translation>没有发现穿帮。</translation>
    </message>
    <message>
        <source>Earlier, at {place}: {quote}</source>
        <translation>前文 {place}：{quote}</translation>
    </message>
    <message>
        <source>Suggested: {text}</source>
        <translation>建议改为：{text}</translation>
    </message>
    <message>
        <source>Again at {place}</source>
        <translation>又见于 {place}</translation>
    </message>
    <message>
        <source>Further repeats: {count}</source>
        <translation>另有 {count} 处重复</translation>
    </message>
    <message>
        <source>There is no chapter {number}: the book has {count}.</source>
        <translation>没有第 {number} 章：全书共 {count} 章。</translation>
    </message>
    <message>
        <source>Skipped “{file}”: it is not txt, Markdown or docx.</source>
        <translation>已跳过“{file}”：它不是 txt、Markdown 或 docx 文件。</translation>
    </message>
    <message>
        <source>“{file}” already exists. Add --force to overwrite it.</source>
        <translation>“{file}”已存在。加上 --force 可覆盖。</translation>
    </message>
    <message>
        <source>At most {requests} requests and about {tokens} tokens.</source>
        <translation>最多 {requests} 次请求，约 {tokens} 个 token。</translation>
    </message>
    <message>
        <source>Reviewed {done} of {total} chapters.</source>
        <translation>已审读 {done} 章，共 {total} 章。</translation>
    </message>
    <message>
        <source>At the end of {chapter}</source>
        <translation>{chapter} 结束时</translation>
    </message>
    <message>
        <source>The draft has {name} dead, but {name} is alive.</source>
        <translation>草稿里{name}已死，但{name}还活着。</translation>
    </message>
    <message>
        <source>The draft has {name} alive, but {name} is dead.</source>
        <translation>草稿里{name}还活着，但{name}已经死亡。</translation>
    </message>
    <message>
        <source>The draft has {name} in {draft}, but {name} is in {truth}.</source>
        <translation>草稿里{name}在{draft}，但{name}实际在{truth}。</translation>
    </message>
    <message>
        <source>The draft has {name} in {draft}, but {name} belongs to {truth}.</source>
        <translation>草稿里{name}属于{draft}，但{name}实际属于{truth}。</translation>
    </message>
    <message>
        <source>The draft has {name} with {draft}, but it is with {truth}.</source>
        <translation>草稿里{name}在{draft}手中，但实际在{truth}那里。</translation>
    </message>
    <message>
        <source>A draft contradicts the state</source>
        <translation>草稿与当前状态矛盾</translation>
    </message>
    <message>
        <source>Insert “{sentence}”</source>
        <translation>补一句“{sentence}”</translation>
    </message>
    <message>
        <source>Move {item} to {place}</source>
        <translation>把{item}移到{place}</translation>
    </message>
    <message>
        <source>This is true from here on</source>
        <translation>从这里起以此为准</translation>
    </message>
    <message>
        <source>This is a flashback</source>
        <translation>这是回忆</translation>
    </message>
    <message>
        <source>This is a lie</source>
        <translation>这是谎话</translation>
    </message>
    <message>
        <source>This is another person</source>
        <translation>这是另一个人</translation>
    </message>
    <message>
        <source>This is about something else</source>
        <translation>这说的是别的事</translation>
    </message>
    <message>
        <source>The earlier passage does not mean that</source>
        <translation>前文不是这个意思</translation>
    </message>
    <message>
        <source>It adds a finding: {finding}</source>
        <translation>会引出新的问题：{finding}</translation>
    </message>
    <message>
        <source>It breaks the outline: {problem}</source>
        <translation>会破坏大纲：{problem}</translation>
    </message>
    <message>
        <source>It does not remove the finding.</source>
        <translation>不能消除这处问题。</translation>
    </message>
    <message>
        <source>{chapter} is published.</source>
        <translation>{chapter} 已发布。</translation>
    </message>
    <message>
        <source>It changes the sentence of a locked fact.</source>
        <translation>会改动已锁定事实所在的句子。</translation>
    </message>
    <message>
        <source>It duplicates a simpler fix: {other}</source>
        <translation>与更简单的修正重复：{other}</translation>
    </message>
    <message>
        <source>A smaller change is enough: {other}</source>
        <translation>更小的改动就够了：{other}</translation>
    </message>
    <message>
        <source>Change “{old}” to “{new}”</source>
        <translation>把“{old}”改为“{new}”</translation>
    </message>
    <message>
        <source>Delete “{old}”</source>
        <translation>删去“{old}”</translation>
    </message>
    <message>
        <source>Change “{old}” to “{new}” in {chapter}</source>
        <translation>把 {chapter} 的“{old}”改为“{new}”</translation>
    </message>
    <message>
        <source>Locked: {fact}</source>
        <translation>已锁定：{fact}</translation>
    </message>
    <message>
        <source>Event: {event}</source>
        <translation>事件：{event}</translation>
    </message>
    <message>
        <source>Corrected reading</source>
        <translation>纠正的误读</translation>
    </message>
    <message>
        <source>Dismissed finding</source>
        <translation>已忽略的问题</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}：{value}</translation>
    </message>
    <message>
        <source>{name} · {label}: {value}</source>
        <translation>{name} · {label}：{value}</translation>
    </message>
    <message>
        <source>Fill in “{field}”.</source>
        <translation>请填写“{field}”。</translation>
    </message>
    <message>
        <source>Give a value.</source>
        <translation>请填写内容。</translation>
    </message>
    <message>
        <source>“{typed}” is not a number.</source>
        <translation>“{typed}”不是数字。</translation>
    </message>
    <message>
        <source>None, or unknown</source>
        <translation>无，或不详</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Out of use until it heals</source>
        <translation>痊愈前不能用</translation>
    </message>
    <message>
        <source>Of no use for good</source>
        <translation>永久失去功能</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>残缺</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>已痊愈</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生死</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>在世</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已死</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>伤势</translation>
    </message>
    <message>
        <source>Part of the body</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Which trait</source>
        <translation>哪项特征</translation>
    </message>
    <message>
        <source>Kin: what another is to them</source>
        <translation>亲属：对方是其什么人</translation>
    </message>
    <message>
        <source>The other person</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年龄</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>等级体系</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Its label</source>
        <translation>名目</translation>
    </message>
    <message>
        <source>Promise</source>
        <translation>承诺</translation>
    </message>
    <message>
        <source>A short name for it</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>秘密</translation>
    </message>
    <message>
        <source>knows it</source>
        <translation>知情</translation>
    </message>
    <message>
        <source>does not know it</source>
        <translation>不知情</translation>
    </message>
    <message>
        <source>The words that give it away</source>
        <translation>会泄露秘密的词</translation>
    </message>
    <message>
        <source>Established truth</source>
        <translation>已确立的真相</translation>
    </message>
    <message>
        <source>Words that would deny it</source>
        <translation>与真相相悖的词</translation>
    </message>
    <message>
        <source>Rule of the world</source>
        <translation>世界规则</translation>
    </message>
    <message>
        <source>Words that break it</source>
        <translation>违反规则的词</translation>
    </message>
    <message>
        <source>Date or time</source>
        <translation>日期或时间</translation>
    </message>
    <message>
        <source>Last seen here</source>
        <translation>最后见于此地</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>alive, {place}</source>
        <translation>在世，{place}</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>持有</translation>
    </message>
    <message>
        <source>Last used {item}</source>
        <translation>最近使用{item}</translation>
    </message>
    <message>
        <source>The check “{name}” failed and was skipped: {error}</source>
        <translation>检查“{name}”出错，已跳过：{error}</translation>
    </message>
    <message>
        <source>The model agrees: {reason}</source>
        <translation>模型也这样认为：{reason}</translation>
    </message>
    <message>
        <source>The model doubts this: {reason}</source>
        <translation>模型对此存疑：{reason}</translation>
    </message>
    <message>
        <source>{name} calls {other} “{title}” here, which does not fit the earlier “{earlier}”.</source>
        <translation>这里{name}称{other}为“{title}”，与前文的“{earlier}”不符。</translation>
    </message>
    <message>
        <source>A form of address drifts</source>
        <translation>称呼前后不一</translation>
    </message>
    <message>
        <source>The last chapter ends with {name} entering {there}, but this one opens in {here}.</source>
        <translation>上一章结尾{name}刚进入{there}，这一章却从{here}开场。</translation>
    </message>
    <message>
        <source>How did {name} get from {there} to {here}?</source>
        <translation>{name}是怎么从{there}到{here}的？</translation>
    </message>
    <message>
        <source>A chapter opens somewhere else</source>
        <translation>开场地点接不上</translation>
    </message>
    <message>
        <source>{name} speaks here, but died earlier.</source>
        <translation>{name}在这里说话，但前文已经死了。</translation>
    </message>
    <message>
        <source>{name} acts here, but died earlier.</source>
        <translation>{name}在这里行动，但前文已经死了。</translation>
    </message>
    <message>
        <source>Is {name} really dead? This may be somebody else, a flashback or a revival.</source>
        <translation>{name}真的死了吗？这里也可能是别人、回忆或复活。</translation>
    </message>
    <message>
        <source>A dead character acts</source>
        <translation>已死的人物仍在行动</translation>
    </message>
    <message>
        <source>{name} is dead, and comes back to life without a revival.</source>
        <translation>{name}已死亡，却在没有复活事件的情况下复活。</translation>
    </message>
    <message>
        <source>{name} is dead, and cannot act in this event.</source>
        <translation>{name}已死亡，不能在这个事件中行动。</translation>
    </message>
    <message>
        <source>Is {name} really dead, or is a revival missing?</source>
        <translation>{name}真的死了吗？还是漏写了复活？</translation>
    </message>
    <message>
        <source>{item} is in {place}, but belongs with {holder} in {right}.</source>
        <translation>{item}在{place}，但应当随{holder}在{right}。</translation>
    </message>
    <message>
        <source>An item is not where its holder is</source>
        <translation>物品位置与归属不一致</translation>
    </message>
    <message>
        <source>{name} dies, but the event is not a death.</source>
        <translation>{name}死亡，但事件类型不是死亡。</translation>
    </message>
    <message>
        <source>{name} lives again, but the event is not a revival.</source>
        <translation>{name}复活，但事件类型不是复活。</translation>
    </message>
    <message>
        <source>{name} changes sides, but the event is not a change of faction.</source>
        <translation>{name}改换阵营，但事件类型不是阵营变更。</translation>
    </message>
    <message>
        <source>Life or faction changes with no event</source>
        <translation>生死或阵营变更没有对应事件</translation>
    </message>
    <message>
        <source>{name} moves from {was} to {now} on a journey that is not theirs.</source>
        <translation>{name}从{was}到了{now}，但这次出行的不是此人。</translation>
    </message>
    <message>
        <source>{name} moves from {was} to {now} with no journey.</source>
        <translation>{name}没有出行，就从{was}到了{now}。</translation>
    </message>
    <message>
        <source>{name} sets out from {start}, but is in {was}.</source>
        <translation>{name}从{start}出发，但人在{was}。</translation>
    </message>
    <message>
        <source>{name} travels to {goal}, but ends up in {now}.</source>
        <translation>{name}前往{goal}，却到了{now}。</translation>
    </message>
    <message>
        <source>A character moves with no journey</source>
        <translation>人物凭空换了地点</translation>
    </message>
    <message>
        <source>Time runs backwards, from {clock} to {order}, and this is not a flashback.</source>
        <translation>时间从 {clock} 倒退到 {order}，而这并不是回忆。</translation>
    </message>
    <message>
        <source>Time runs backwards</source>
        <translation>时间倒退</translation>
    </message>
    <message>
        <source>{item} changes hands, but it no longer exists.</source>
        <translation>{item}易手，但它已经不存在了。</translation>
    </message>
    <message>
        <source>{giver} hands over {item}, but {holder} has it.</source>
        <translation>{giver}交出{item}，但它在{holder}那里。</translation>
    </message>
    <message>
        <source>{item} is one of a kind, but goes to both {holder} and {other}.</source>
        <translation>{item}独一无二，却同时归了{holder}和{other}。</translation>
    </message>
    <message>
        <source>Who has {item}: {holder} or {other}?</source>
        <translation>{item}究竟归谁：{holder}还是{other}？</translation>
    </message>
    <message>
        <source>A one-of-a-kind item has two holders</source>
        <translation>唯一物品多重归属</translation>
    </message>
    <message>
        <source>{name} is in both {there} and {here} at time {order}.</source>
        <translation>在时刻 {order}，{name}同时在{there}和{here}。</translation>
    </message>
    <message>
        <source>A character is in two places at once</source>
        <translation>人物同时出现在两地</translation>
    </message>
    <message>
        <source>This event names “{name}”, which is an unknown entity.</source>
        <translation>事件提到的“{name}”是未知实体。</translation>
    </message>
    <message>
        <source>An event names an unknown entity</source>
        <translation>事件提到未知实体</translation>
    </message>
    <message>
        <source>This change of faction does not say whose it is (character_id).</source>
        <translation>这次阵营变更没有写明是谁（character_id）。</translation>
    </message>
    <message>
        <source>A relationship of {name} changes, but no event records it.</source>
        <translation>{name}的关系变了，但没有事件记录。</translation>
    </message>
    <message>
        <source>{name} changes sides, but no event records it.</source>
        <translation>{name}改换了阵营，但没有事件记录。</translation>
    </message>
    <message>
        <source>{name} leaves {left}, but belongs to {faction}.</source>
        <translation>{name}离开{left}，但其实属于{faction}。</translation>
    </message>
    <message>
        <source>A faction or relationship changes untraceably</source>
        <translation>阵营或关系变更无法追溯</translation>
    </message>
    <message>
        <source>{name} is shown in {faction}, but has left it.</source>
        <translation>这里{name}属于{faction}，但前文已经离开了。</translation>
    </message>
    <message>
        <source>{name} is shown in {faction}, but belongs to {own} and never changed sides.</source>
        <translation>这里{name}属于{faction}，但前文属于{own}，从未改投。</translation>
    </message>
    <message>
        <source>A faction changes with no event</source>
        <translation>阵营无故改变</translation>
    </message>
    <message>
        <source>This figure is given as {found}, but it was {earlier} before.</source>
        <translation>这里写的是{found}，前文却是{earlier}。</translation>
    </message>
    <message>
        <source>A figure is not what it was</source>
        <translation>数字前后不一</translation>
    </message>
    <message>
        <source>{label} is given as {found}, but the story makes it {sum}.</source>
        <translation>这里{label}是{found}，按前文算应是 {sum}。</translation>
    </message>
    <message>
        <source>{label} is given as {found}, but it stood at {earlier} and nothing has lowered it.</source>
        <translation>这里{label}是{found}，但前文是{earlier}，此后并未减少。</translation>
    </message>
    <message>
        <source>A balance does not add up</source>
        <translation>余额对不上</translation>
    </message>
    <message>
        <source>{name} is singled out at {found}, but {other} is at {figure}.</source>
        <translation>这里挑出的{name}是{found}，但{other}是{figure}。</translation>
    </message>
    <message>
        <source>This figure is given as {found}, but the story makes it {sum}.</source>
        <translation>这里写的是{found}，按前文算应是 {sum}。</translation>
    </message>
    <message>
        <source>A total does not match its parts</source>
        <translation>总数与分项对不上</translation>
    </message>
    <message>
        <source>What is left is given as {found}, but the story makes it {sum}.</source>
        <translation>这里剩下{found}，按前文算应是 {sum}。</translation>
    </message>
    <message>
        <source>What is left is given as {found}, but there were only {earlier}.</source>
        <translation>这里剩下{found}，但原本只有{earlier}。</translation>
    </message>
    <message>
        <source>What is left does not add up</source>
        <translation>剩余数量对不上</translation>
    </message>
    <message>
        <source>{item} is used here, but it was destroyed earlier.</source>
        <translation>这里用到{item}，但前文它已被毁。</translation>
    </message>
    <message>
        <source>{item} is used here, but it was used up earlier.</source>
        <translation>这里用到{item}，但前文它已用掉。</translation>
    </message>
    <message>
        <source>{item} is used here, but it was lost earlier and never found.</source>
        <translation>这里用到{item}，但前文它已丢失，没有找回。</translation>
    </message>
    <message>
        <source>An item that is gone is used again</source>
        <translation>已失去的物品再次出现</translation>
    </message>
    <message>
        <source>{user} has {item} here, but was without it earlier and has not got it since.</source>
        <translation>这里{user}有{item}，但前文还没有，此后也未得到。</translation>
    </message>
    <message>
        <source>An item is used that was never obtained</source>
        <translation>使用了从未得到的物品</translation>
    </message>
    <message>
        <source>{other} is {name}&apos;s {tie} here, which does not follow from how each is related to {third}.</source>
        <translation>这里{other}是{name}的{tie}，按两人各自与{third}的关系推不出来。</translation>
    </message>
    <message>
        <source>{name} has a brother or sister here ({tie}), but was an only child.</source>
        <translation>这里{name}有兄弟姐妹（{tie}），前文却是独生。</translation>
    </message>
    <message>
        <source>{other} is {name}&apos;s {tie} here, but earlier {earlier_other} was {earlier_name}&apos;s {earlier_tie}.</source>
        <translation>这里{other}是{name}的{tie}，前文{earlier_other}却是{earlier_name}的{earlier_tie}。</translation>
    </message>
    <message>
        <source>{elder} is older than {younger} here, but was the younger of the two.</source>
        <translation>这里{elder}比{younger}年长，前文却是较小的那个。</translation>
    </message>
    <message>
        <source>Kinship changes</source>
        <translation>亲属关系改变</translation>
    </message>
    <message>
        <source>This treats {name} as dead, but {name} was last shown alive and no death is told.</source>
        <translation>这里把{name}当作已死，但{name}上次出场还活着，也没有写过死讯。</translation>
    </message>
    <message>
        <source>A living character is treated as dead</source>
        <translation>在世的人物被当作已死</translation>
    </message>
    <message>
        <source>The event “{event}” is immutable, and cannot be changed or deleted.</source>
        <translation>事件“{event}”不可变，不能修改或删除。</translation>
    </message>
    <message>
        <source>This changes a locked fact about {name} ({label}: {value}).</source>
        <translation>这里改变了{name}已锁定的事实（{label}：{value}）。</translation>
    </message>
    <message>
        <source>A locked fact is broken</source>
        <translation>违背已锁定的事实</translation>
    </message>
    <message>
        <source>“{words}” speaks of the manuscript, which nobody in the story can see.</source>
        <translation>“{words}”说的是书稿本身，故事里的人看不到。</translation>
    </message>
    <message>
        <source>A word about the manuscript is left in</source>
        <translation>正文里留着书稿用语</translation>
    </message>
    <message>
        <source>“{written}” looks like a slip for “{name}”.</source>
        <translation>“{written}”像是“{name}”的笔误。</translation>
    </message>
    <message>
        <source>A name is miswritten</source>
        <translation>名字写错</translation>
    </message>
    <message>
        <source>“{old}” took the name “{new}”, and is called “{old}” again here.</source>
        <translation>“{old}”已改名“{new}”，这里又叫“{old}”。</translation>
    </message>
    <message>
        <source>An old name comes back</source>
        <translation>改名后又用旧名</translation>
    </message>
    <message>
        <source>in {place}</source>
        <translation>在{place}</translation>
    </message>
    <message>
        <source>among the others</source>
        <translation>和众人在一起</translation>
    </message>
    <message>
        <source>{name} appears {here}, but was shut up in {there}.</source>
        <translation>{name}这时{here}，但前文被关在{there}。</translation>
    </message>
    <message>
        <source>{name} appears {here}, but was shut up and has not been let out.</source>
        <translation>{name}这时{here}，但前文被关押，还没有放出来。</translation>
    </message>
    <message>
        <source>{name} appears {here}, but was bedridden in {there}.</source>
        <translation>{name}这时{here}，但前文在{there}卧床不起。</translation>
    </message>
    <message>
        <source>{name} appears {here}, but stayed behind in {there}.</source>
        <translation>{name}这时{here}，但前文留在了{there}。</translation>
    </message>
    <message>
        <source>{name} appears {here}, but stayed behind.</source>
        <translation>{name}这时{here}，但前文没有同行。</translation>
    </message>
    <message>
        <source>{name} appears {here}, but is away in {there}.</source>
        <translation>{name}这时{here}，但人远在{there}。</translation>
    </message>
    <message>
        <source>{name} appears {here}, but went away and has not come back.</source>
        <translation>{name}这时{here}，但前文已经离开，还没有回来。</translation>
    </message>
    <message>
        <source>This recalls the terms as “{now}”, but they were “{then}”.</source>
        <translation>这里把约定记成了“{now}”，当初是“{then}”。</translation>
    </message>
    <message>
        <source>A promise&apos;s terms change</source>
        <translation>承诺的内容变了</translation>
    </message>
    <message>
        <source>{name} has not reached {found} here, but was {held} before.</source>
        <translation>这里说{name}还没到{found}，但前文已是{held}。</translation>
    </message>
    <message>
        <source>{name} is {found} here, but had reached {held} and was never lowered.</source>
        <translation>这里{name}是{found}，但前文已到{held}，此后从未降级。</translation>
    </message>
    <message>
        <source>{name} is {found} here, but was {held} and no rise has been told.</source>
        <translation>这里{name}是{found}，但前文是{held}，没有写过晋升。</translation>
    </message>
    <message>
        <source>{name} is {found} here, but was {held} and no move has been told.</source>
        <translation>这里{name}是{found}，但前文是{held}，且没有交代调动。</translation>
    </message>
    <message>
        <source>A rank changes with no event</source>
        <translation>等级无故改变</translation>
    </message>
    <message>
        <source>Scene number {number} has been used already.</source>
        <translation>场号 {number} 已经用过。</translation>
    </message>
    <message>
        <source>A scene number is repeated</source>
        <translation>场号重复</translation>
    </message>
    <message>
        <source>{name} is {now} here, but was {then}, and the time that has passed does not explain it.</source>
        <translation>这里{name}是{now}，前文是{then}，其间过去的时间解释不了。</translation>
    </message>
    <message>
        <source>An age does not add up</source>
        <translation>年龄对不上</translation>
    </message>
    <message>
        <source>{older} is {now} years older than {younger} here, but earlier the difference was {then}.</source>
        <translation>这里{older}比{younger}大 {now} 岁，前文却相差 {then} 岁。</translation>
    </message>
    <message>
        <source>{name} is {now} here, but {other} is {age} and there are {years} years between them.</source>
        <translation>这里{name}是{now}，但{other}是{age}，两人相差 {years} 岁。</translation>
    </message>
    <message>
        <source>An age gap does not add up</source>
        <translation>年龄差对不上</translation>
    </message>
    <message>
        <source>{name} was {then} at the time and is {now} now, which does not fit “{since}”.</source>
        <translation>{name}当时{then}，如今{now}，与“{since}”不符。</translation>
    </message>
    <message>
        <source>An age and the years since do not add up</source>
        <translation>年龄与经过的年数对不上</translation>
    </message>
    <message>
        <source>Counting from “{then}”, it cannot be “{now}”.</source>
        <translation>从“{then}”算起，不可能是“{now}”。</translation>
    </message>
    <message>
        <source>Counting from “{then}”, this is “{right}”, not “{now}”.</source>
        <translation>从“{then}”算起，这时应是“{right}”，不是“{now}”。</translation>
    </message>
    <message>
        <source>The date or the hour does not add up</source>
        <translation>日期或时刻对不上</translation>
    </message>
    <message>
        <source>The deadline was “{then}”, which does not leave “{now}”.</source>
        <translation>期限是“{then}”，算不出“{now}”。</translation>
    </message>
    <message>
        <source>The deadline was “{then}”, which leaves {days} days, not “{now}”.</source>
        <translation>期限是“{then}”，还剩 {days} 天，不是“{now}”。</translation>
    </message>
    <message>
        <source>This was set for “{then}”, and this is another day.</source>
        <translation>约好的是“{then}”，这里却是另一天。</translation>
    </message>
    <message>
        <source>A deadline does not add up</source>
        <translation>期限对不上</translation>
    </message>
    <message>
        <source>“{now}” does not fit “{then}”, and too little time has passed since.</source>
        <translation>“{now}”与“{then}”不符，其间过去的时间太短。</translation>
    </message>
    <message>
        <source>The season or the light is wrong</source>
        <translation>季节或天色不对</translation>
    </message>
    <message>
        <source>{name} has had this first already: “{first}”.</source>
        <translation>{name}已经有过这个“第一次”：“{first}”。</translation>
    </message>
    <message>
        <source>A first happens twice</source>
        <translation>“第一次”出现了两次</translation>
    </message>
    <message>
        <source>“{now}” does not fit the time at which this happened in the story.</source>
        <translation>“{now}”与这件事在故事里发生的时间不符。</translation>
    </message>
    <message>
        <source>This is dated “{now}”, but earlier it was “{then}”.</source>
        <translation>这里的日期是“{now}”，前文却是“{then}”。</translation>
    </message>
    <message>
        <source>This says “{now}”, but earlier it was “{then}”, and the time that has passed does not explain it.</source>
        <translation>这里写“{now}”，前文是“{then}”，其间过去的时间解释不了。</translation>
    </message>
    <message>
        <source>An event&apos;s date or length changes</source>
        <translation>事件的日期或时长变了</translation>
    </message>
    <message>
        <source>{name} does here ({later}) what an earlier passage rules out ({earlier}).</source>
        <translation>{name}这里的举动（{later}）与前文（{earlier}）相悖。</translation>
    </message>
    <message>
        <source>{name} is described as “{later}” here, but earlier as “{earlier}” ({trait}).</source>
        <translation>这里写{name}“{later}”，前文却是“{earlier}”（{trait}）。</translation>
    </message>
    <message>
        <source>A trait changes</source>
        <translation>人物特征改变</translation>
    </message>
    <message>
        <source>{name} does not know this here, but learned it earlier.</source>
        <translation>这里{name}不知道这件事，但前文已经得知。</translation>
    </message>
    <message>
        <source>Someone forgets what they know</source>
        <translation>人物忘了已知的事</translation>
    </message>
    <message>
        <source>“{words}” breaks a law of this world: {law}</source>
        <translation>“{words}”违反了这个世界的规则：{law}</translation>
    </message>
    <message>
        <source>A law of the world is broken</source>
        <translation>违反世界规则</translation>
    </message>
    <message>
        <source>“{words}” goes against what is established: {truth}</source>
        <translation>“{words}”与已确立的真相相悖：{truth}</translation>
    </message>
    <message>
        <source>What is said of “{words}” here goes against what was established of “{earlier}”.</source>
        <translation>这里关于“{words}”的说法，与前文确立的“{earlier}”相悖。</translation>
    </message>
    <message>
        <source>Is this a new twist, or has the earlier reveal been forgotten?</source>
        <translation>这是新的反转，还是忘了前面的揭示？</translation>
    </message>
    <message>
        <source>An established truth is denied</source>
        <translation>否认了已确立的真相</translation>
    </message>
    <message>
        <source>{name} speaks of “{words}”, but never learned that secret.</source>
        <translation>{name}说出了“{words}”，但从未得知这个秘密。</translation>
    </message>
    <message>
        <source>How does {name} know?</source>
        <translation>{name}是怎么知道的？</translation>
    </message>
    <message>
        <source>Someone knows what they never learned</source>
        <translation>人物知道了不该知道的事</translation>
    </message>
    <message>
        <source>{name} is in both {there} and {here} at the same time.</source>
        <translation>{name}同时在{there}和{here}。</translation>
    </message>
    <message>
        <source>{name} cannot do this ({use}): an earlier passage rules it out ({wound}), and nothing has healed it.</source>
        <translation>{name}做不到这一点（{use}）：前文写过（{wound}），此后并未治好。</translation>
    </message>
    <message>
        <source>A lost or disabled part is used</source>
        <translation>用到了残缺或不能动的部位</translation>
    </message>
    <message>
        <source>{name} was hurt in the {earlier}, but here it is the {later}.</source>
        <translation>{name}伤的是{earlier}，这里却成了{later}。</translation>
    </message>
    <message>
        <source>This wound was in the {earlier}, but here it is the {later}.</source>
        <translation>这处伤原在{earlier}，这里却成了{later}。</translation>
    </message>
    <message>
        <source>A wound changes side</source>
        <translation>伤处左右不一</translation>
    </message>
    <message>
        <source>{name} is unhurt here, but was hurt earlier ({wound}) and has not recovered.</source>
        <translation>这里{name}毫发无伤，但前文受过伤（{wound}），还没有痊愈。</translation>
    </message>
    <message>
        <source>A wound vanishes</source>
        <translation>伤势凭空消失</translation>
    </message>
    <message>
        <source>{item} turns up here, but it was left in {holder}.</source>
        <translation>{item}出现在这里，但前文把它留在了{holder}。</translation>
    </message>
    <message>
        <source>{user} has {item} here, but it was given up earlier.</source>
        <translation>这里{item}在{user}手中，但前文已经交出去了。</translation>
    </message>
    <message>
        <source>Did {user} get {item} back?</source>
        <translation>{user}把{item}拿回来了吗？</translation>
    </message>
    <message>
        <source>{user} has {item} here, but it was left in {holder}.</source>
        <translation>这里{item}在{user}手中，但前文把它留在了{holder}。</translation>
    </message>
    <message>
        <source>{user} has {item} here, but {holder} has it.</source>
        <translation>这里{item}在{user}手中，但它应在{holder}那里。</translation>
    </message>
    <message>
        <source>Who has {item}: {holder} or {user}?</source>
        <translation>{item}究竟在谁手里：{holder}还是{user}？</translation>
    </message>
    <message>
        <source>about {age}</source>
        <translation>约 {age}</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>{date}, +{days} days</source>
        <translation>{date}后 {days} 天</translation>
    </message>
    <message>
        <source>T+{days} days</source>
        <translation>T+{days}天</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不详</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>存放于</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>已用掉</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>已失去</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>下落不明</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>已毁</translation>
    </message>
    <message>
        <source>intact</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>Last used by</source>
        <translation>最近使用者</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>亲属</translation>
    </message>
    <message>
        <source>said to be dead</source>
        <translation>传闻已死</translation>
    </message>
    <message>
        <source>Last on stage</source>
        <translation>最近出场</translation>
    </message>
    <message>
        <source>speaking</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>Away in</source>
        <translation>远在</translation>
    </message>
    <message>
        <source>Stayed behind in</source>
        <translation>留在</translation>
    </message>
    <message>
        <source>Confined in</source>
        <translation>被困于</translation>
    </message>
    <message>
        <source>Bedridden in</source>
        <translation>卧病于</translation>
    </message>
    <message>
        <source>Last seen in</source>
        <translation>最后见于</translation>
    </message>
    <message>
        <source>learned, not used yet</source>
        <translation>已习得，尚未使用</translation>
    </message>
    <message>
        <source>last used</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Eyebrows</source>
        <translation>眉毛</translation>
    </message>
    <message>
        <source>Beard</source>
        <translation>胡须</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>肤色</translation>
    </message>
    <message>
        <source>Scar</source>
        <translation>疤痕</translation>
    </message>
    <message>
        <source>Mole</source>
        <translation>痣</translation>
    </message>
    <message>
        <source>Birthmark</source>
        <translation>胎记</translation>
    </message>
    <message>
        <source>Tattoo</source>
        <translation>纹身</translation>
    </message>
    <message>
        <source>Dimple</source>
        <translation>酒窝</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>惯用手</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>身高</translation>
    </message>
    <message>
        <source>University</source>
        <translation>毕业院校</translation>
    </message>
    <message>
        <source>Birthday</source>
        <translation>生日</translation>
    </message>
    <message>
        <source>Ancestral home</source>
        <translation>祖籍</translation>
    </message>
    <message>
        <source>Upbringing</source>
        <translation>成长之地</translation>
    </message>
    <message>
        <source>Sense of smell</source>
        <translation>嗅觉</translation>
    </message>
    <message>
        <source>Sense of taste</source>
        <translation>味觉</translation>
    </message>
    <message>
        <source>The sight of blood</source>
        <translation>是否晕血</translation>
    </message>
    <message>
        <source>Seasickness</source>
        <translation>是否晕船</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>体形</translation>
    </message>
    <message>
        <source>Eyelids</source>
        <translation>眼皮</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>脸型</translation>
    </message>
    <message>
        <source>Hair length</source>
        <translation>头发长短</translation>
    </message>
    <message>
        <source>Eyesight</source>
        <translation>视力</translation>
    </message>
    <message>
        <source>Head for heights</source>
        <translation>是否恐高</translation>
    </message>
    <message>
        <source>Zodiac animal</source>
        <translation>属相</translation>
    </message>
    <message>
        <source>Star sign</source>
        <translation>星座</translation>
    </message>
    <message>
        <source>Blood type</source>
        <translation>血型</translation>
    </message>
    <message>
        <source>Spirit root</source>
        <translation>灵根</translation>
    </message>
    <message>
        <source>Birth order</source>
        <translation>排行</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>水性</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>识字</translation>
    </message>
    <message>
        <source>Drinking</source>
        <translation>饮酒</translation>
    </message>
    <message>
        <source>Smoking</source>
        <translation>吸烟</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>开车</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>骑马</translation>
    </message>
    <message>
        <source>Cooking</source>
        <translation>厨艺</translation>
    </message>
    <message>
        <source>Martial arts</source>
        <translation>武功</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Diet</source>
        <translation>饮食</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Speciality</source>
        <translation>专长</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>专业</translation>
    </message>
    <message>
        <source>Birthplace</source>
        <translation>出生地</translation>
    </message>
    <message>
        <source>Home town</source>
        <translation>家乡</translation>
    </message>
    <message>
        <source>Knows</source>
        <translation>知情</translation>
    </message>
    <message>
        <source>Does not know</source>
        <translation>不知情</translation>
    </message>
    <message>
        <source>Revealed</source>
        <translation>已揭示</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>out of use until it heals</source>
        <translation>痊愈前不能用</translation>
    </message>
    <message>
        <source>lame</source>
        <translation>跛</translation>
    </message>
    <message>
        <source>of no use</source>
        <translation>失去功能</translation>
    </message>
    <message>
        <source>“{file}” is larger than {limit} MB.</source>
        <translation>“{file}”超过 {limit} MB。</translation>
    </message>
    <message>
        <source>“{file}” cannot be read as a bible. {reason}</source>
        <translation>“{file}”无法作为设定集读取。{reason}</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>嵌套层数过多。</translation>
    </message>
    <message>
        <source>It is not valid JSON at line {line}, column {column}.</source>
        <translation>第 {line} 行第 {column} 列不是有效的 JSON。</translation>
    </message>
    <message>
        <source>“{key}” is given twice in one place.</source>
        <translation>“{key}”在同一处出现了两次。</translation>
    </message>
    <message>
        <source>Line {line}: “{kind}” is not character, location, item or faction.</source>
        <translation>第 {line} 行：“{kind}”不是人物、地点、物品或势力。</translation>
    </message>
    <message>
        <source>Line {line} has no name.</source>
        <translation>第 {line} 行没有名字。</translation>
    </message>
    <message>
        <source>Line {line} has more cells than the header.</source>
        <translation>第 {line} 行的单元格比表头多。</translation>
    </message>
    <message>
        <source>It is not valid CSV: {reason}</source>
        <translation>不是有效的 CSV：{reason}</translation>
    </message>
    <message>
        <source>It has no column headed “name”.</source>
        <translation>没有名为“name”的列。</translation>
    </message>
    <message>
        <source>It has no “characters”, “locations”, “items” or “factions”.</source>
        <translation>没有“characters”“locations”“items”或“factions”。</translation>
    </message>
    <message>
        <source>“{key}” should probably be “{meant}”.</source>
        <translation>“{key}”可能应为“{meant}”。</translation>
    </message>
    <message>
        <source>Entry {position} of “{group}” has no name.</source>
        <translation>“{group}”的第 {position} 项没有名字。</translation>
    </message>
    <message>
        <source>The ladder “{name}” has no “steps”.</source>
        <translation>等级体系“{name}”没有“steps”。</translation>
    </message>
    <message>
        <source>A list of names was expected for “{name}”.</source>
        <translation>“{name}”应当是名字列表。</translation>
    </message>
    <message>
        <source>“{field}” must be true or false for “{name}”.</source>
        <translation>“{name}”的“{field}”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>There is no next chapter to merge with.</source>
        <translation>后面没有可合并的章节。</translation>
    </message>
    <message>
        <source>“{file}” is too large. The limit is {characters} million characters and {megabytes} MB: split it.</source>
        <translation>“{file}”太大。上限是 {characters} 百万字、{megabytes} MB，请拆分。</translation>
    </message>
    <message>
        <source>“{file}” could not be read or written: {reason}</source>
        <translation>无法读写“{file}”：{reason}</translation>
    </message>
    <message>
        <source>“{file}” is not readable text. Save it as UTF-8 and try again.</source>
        <translation>“{file}”不是可读的文本。请另存为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>“{file}” must end in .txt, .md, .docx or .epub.</source>
        <translation>“{file}”必须以 .txt、.md、.docx 或 .epub 结尾。</translation>
    </message>
    <message>
        <source>There are no chapters to export.</source>
        <translation>没有可导出的章节。</translation>
    </message>
    <message>
        <source>“{file}” unpacks to more than {limit} MB: split it.</source>
        <translation>“{file}”解压后超过 {limit} MB，请拆分。</translation>
    </message>
    <message>
        <source>“{file}” is not a Word document, or is damaged or has a password.</source>
        <translation>“{file}”不是 Word 文档，或已损坏，或设有密码。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能为空。</translation>
    </message>
    <message>
        <source>“{name}” is not a name of {other}.</source>
        <translation>“{name}”不是{other}的名字。</translation>
    </message>
    <message>
        <source>“{name}” also means {other}, so the two could not be told apart. Use find and replace instead.</source>
        <translation>“{name}”也指{other}，两者将无法区分。请改用查找替换。</translation>
    </message>
    <message>
        <source>There is no text in “{file}”.</source>
        <translation>“{file}”里没有文字。</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported. Save it as txt, Markdown or docx.</source>
        <translation>无法导入“{file}”。请另存为 txt、Markdown 或 docx。</translation>
    </message>
    <message>
        <source>The replacement is not valid: {reason}</source>
        <translation>替换内容无效：{reason}</translation>
    </message>
    <message>
        <source>The regular expression is not valid: {reason}</source>
        <translation>正则表达式无效：{reason}</translation>
    </message>
    <message>
        <source>The regular expression takes too long. Try a simpler one.</source>
        <translation>这个正则表达式耗时太长，请换一个简单些的。</translation>
    </message>
    <message>
        <source>The story so far</source>
        <translation>前情提要</translation>
    </message>
    <message>
        <source>Established facts, which must hold</source>
        <translation>既定事实（必须遵守）</translation>
    </message>
    <message>
        <source>What has just changed</source>
        <translation>最近的变化</translation>
    </message>
    <message>
        <source>How things stand</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>上一场</translation>
    </message>
    <message>
        <source>Plan for this chapter</source>
        <translation>本章计划</translation>
    </message>
    <message>
        <source>This scene so far</source>
        <translation>本场至此</translation>
    </message>
    <message>
        <source>Last words</source>
        <translation>结尾原文</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>已死</translation>
    </message>
    <message>
        <source>Destroyed or lost</source>
        <translation>已毁或已失去</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Reveals</source>
        <translation>揭示</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>伤势</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>承诺</translation>
    </message>
    <message>
        <source>These chapters depend on each other in a circle: {names}</source>
        <translation>这些章节循环依赖：{names}</translation>
    </message>
    <message>
        <source>{chapter} depends on something that is no longer in the book.</source>
        <translation>{chapter} 依赖的内容已不在书中。</translation>
    </message>
    <message>
        <source>{chapter} depends on {name}, which comes later.</source>
        <translation>{chapter} 依赖 {name}，但它在后面。</translation>
    </message>
    <message>
        <source>{chapter} has begun, but {name} is not written yet.</source>
        <translation>{chapter} 已经动笔，但 {name} 还没有写。</translation>
    </message>
    <message>
        <source>The time “{anchor}” of {chapter} cannot be compared. Write it like T+3天, 2024-03-05 or 三月初五.</source>
        <translation>{chapter} 的时间“{anchor}”无法比较。请写成 T+3天、2024-03-05 或 三月初五 这样的形式。</translation>
    </message>
    <message>
        <source>{chapter} ({anchor}) is earlier than {other} ({other_anchor}), and is not marked as a flashback.</source>
        <translation>{chapter}（{anchor}）早于 {other}（{other_anchor}），却没有标为回忆。</translation>
    </message>
    <message>
        <source>dies or revives</source>
        <translation>死亡或复活</translation>
    </message>
    <message>
        <source>travels</source>
        <translation>出行</translation>
    </message>
    <message>
        <source>changes hands</source>
        <translation>易手</translation>
    </message>
    <message>
        <source>is destroyed or mended</source>
        <translation>被毁或修复</translation>
    </message>
    <message>
        <source>is wounded or healed</source>
        <translation>受伤或痊愈</translation>
    </message>
    <message>
        <source>changes sides</source>
        <translation>改换阵营</translation>
    </message>
    <message>
        <source>changes rank</source>
        <translation>等级变化</translation>
    </message>
    <message>
        <source>gives a promise</source>
        <translation>许下承诺</translation>
    </message>
    <message>
        <source>Follows from: {names}</source>
        <translation>承接：{names}</translation>
    </message>
    <message>
        <source>On stage</source>
        <translation>出场</translation>
    </message>
    <message>
        <source>Gets {item}</source>
        <translation>得到{item}</translation>
    </message>
    <message>
        <source>Continuity report</source>
        <translation>连续性报告</translation>
    </message>
    <message>
        <source>Chapters: {chapters}. Errors: {error}. Warnings: {warning}. Hints: {hint}.</source>
        <translation>共 {chapters} 章。错误 {error} 处，警告 {warning} 处，提示 {hint} 条。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Where the story stands</source>
        <translation>故事现状</translation>
    </message>
    <message>
        <source>The question names nobody in the cast. Ask like this: everything Ann held in the last 5 chapters.</source>
        <translation>问题里没有提到任何已知的名字。可以这样问：林晚最近5章持有的所有物品。</translation>
    </message>
    <message>
        <source>It reads “{entry}”.</source>
        <translation>现为“{entry}”。</translation>
    </message>
    <message>
        <source>Keep the first entries, and those of the highest priority.</source>
        <translation>保留靠前的和优先级最高的条目。</translation>
    </message>
    <message>
        <source>Add “{entry}”.</source>
        <translation>添加“{entry}”。</translation>
    </message>
    <message>
        <source>Change it to “{entry}”.</source>
        <translation>改为“{entry}”。</translation>
    </message>
    <message>
        <source>Remove “{entry}”.</source>
        <translation>删除“{entry}”。</translation>
    </message>
    <message>
        <source>has {items}</source>
        <translation>持有{items}</translation>
    </message>
    <message>
        <source>{name} has recovered: {part}</source>
        <translation>{name}已痊愈：{part}</translation>
    </message>
    <message>
        <source>{name} has a promise to keep: {words}</source>
        <translation>{name}还有承诺未兑现：{words}</translation>
    </message>
    <message>
        <source>A promise is still open: {words}</source>
        <translation>还有承诺未兑现：{words}</translation>
    </message>
    <message>
        <source>A clue is planted: {words}</source>
        <translation>埋下的伏笔：{words}</translation>
    </message>
    <message>
        <source>{item} has not been used for {count} chapters.</source>
        <translation>{item}已有 {count} 章没有用到。</translation>
    </message>
    <message>
        <source>{name} has not used {skill} for {count} chapters.</source>
        <translation>{name}已有 {count} 章没有用过{skill}。</translation>
    </message>
    <message>
        <source>{name} has not appeared for {count} chapters.</source>
        <translation>{name}已有 {count} 章没有出场。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>梗概</translation>
    </message>
    <message>
        <source>Key events</source>
        <translation>关键事件</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Only two different entries of the same kind can be merged.</source>
        <translation>只能合并两个同类的不同条目。</translation>
    </message>
    <message>
        <source>To split “{name}”, choose some of its names and leave at least one.</source>
        <translation>要拆分“{name}”，请选出部分名字，并至少留下一个。</translation>
    </message>
    <message>
        <source>Reading “{part}” failed and was skipped: {error}</source>
        <translation>读取“{part}”出错，已跳过：{error}</translation>
    </message>
    <message>
        <source>The model&apos;s reply was not the JSON that it was asked for.</source>
        <translation>模型的回复不是所要求的 JSON。</translation>
    </message>
    <message>
        <source>The model at {host} did not answer in time.</source>
        <translation>{host} 上的模型没有及时回应。</translation>
    </message>
    <message>
        <source>No model server answers at {host}.</source>
        <translation>{host} 上没有模型服务回应。</translation>
    </message>
    <message>
        <source>{host} refused the API key.</source>
        <translation>{host} 拒绝了这个 API 密钥。</translation>
    </message>
    <message>
        <source>{host} is limiting requests (429): wait, or check your quota.</source>
        <translation>{host} 正在限流（429）：请稍候，或检查额度。</translation>
    </message>
    <message>
        <source>{host} has no model “{model}” at that address.</source>
        <translation>{host} 在该地址下没有模型“{model}”。</translation>
    </message>
    <message>
        <source>The request is too long for this model: lower the context size.</source>
        <translation>请求对这个模型来说太长：请调小上下文长度。</translation>
    </message>
    <message>
        <source>{host} gave an error: {error}</source>
        <translation>{host} 返回错误：{error}</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off: raise the context size, or use another model.</source>
        <translation>模型的回复被截断：请调大上下文长度，或换一个模型。</translation>
    </message>
    <message>
        <source>The model&apos;s address must begin with http:// or https://.</source>
        <translation>模型地址必须以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
        <source>The model&apos;s name is missing.</source>
        <translation>缺少模型名称。</translation>
    </message>
    <message>
        <source>The API key holds a character that no key has. Paste it again.</source>
        <translation>API 密钥里有不该出现的字符，请重新粘贴。</translation>
    </message>
    <message>
        <source>The context must hold at least {tokens} tokens.</source>
        <translation>上下文至少要有 {tokens} 个 token。</translation>
    </message>
    <message>
        <source>No model is set: set STORYGATE_BASE_URL and STORYGATE_MODEL.</source>
        <translation>尚未设置模型：请设置 STORYGATE_BASE_URL 和 STORYGATE_MODEL。</translation>
    </message>
    <message>
        <source>STORYGATE_CONTEXT_TOKENS must be a whole number.</source>
        <translation>STORYGATE_CONTEXT_TOKENS 必须是整数。</translation>
    </message>
    <message>
        <source>No keyring took the key, so it lasts until Storygate closes. STORYGATE_API_KEY can hold it.</source>
        <translation>没有可用的系统密钥环，密钥只保留到 Storygate 关闭。也可以把它放在 STORYGATE_API_KEY 中。</translation>
    </message>
    <message>
        <source>“{file}” is not a list of labelled slips.</source>
        <translation>“{file}”不是穿帮标注列表。</translation>
    </message>
    <message>
        <source>The labelled quote “{quote}” is not in the book.</source>
        <translation>标注的引文“{quote}”不在书中。</translation>
    </message>
    <message>
        <source>Not reviewed from {chapter} on: {why}</source>
        <translation>从 {chapter} 起未审读：{why}</translation>
    </message>
    <message>
        <source>{chapter} was not reviewed: {why}</source>
        <translation>{chapter} 未审读：{why}</translation>
    </message>
    <message>
        <source>“{file}” is not there. It may have been moved or deleted.</source>
        <translation>找不到“{file}”，它可能已被移动或删除。</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>“{file}”已存在。</translation>
    </message>
    <message>
        <source>“{file}” is empty or filled with zeros, as happens after a power cut. Restore a backup.</source>
        <translation>“{file}”是空的或全是零，断电后常会这样。请恢复备份。</translation>
    </message>
    <message>
        <source>“{file}” has been cut short, perhaps by an unfinished copy or sync. Restore a backup.</source>
        <translation>“{file}”不完整，可能是复制或同步没有完成。请恢复备份。</translation>
    </message>
    <message>
        <source>“{file}” is damaged. Restore a backup.</source>
        <translation>“{file}”已损坏。请恢复备份。</translation>
    </message>
    <message>
        <source>“{file}” is not a Storygate project.</source>
        <translation>“{file}”不是 Storygate 作品。</translation>
    </message>
    <message>
        <source>“{file}” was saved by a newer version of Storygate. Update Storygate to open it.</source>
        <translation>“{file}”由更新版本的 Storygate 保存。请升级后再打开。</translation>
    </message>
    <message>
        <source>“{file}” or its folder is read-only. Save the project somewhere else.</source>
        <translation>“{file}”或其所在文件夹是只读的。请把作品另存到别处。</translation>
    </message>
    <message>
        <source>Another program has changed “{file}” since it was opened. Save your work under a new name.</source>
        <translation>打开之后，“{file}”被别的程序改动了。请把你的稿子另存为新文件。</translation>
    </message>
    <message>
        <source>“{file}” is already open in another window or program.</source>
        <translation>“{file}”已在另一个窗口或程序中打开。</translation>
    </message>
    <message>
        <source>There is no room on the disk to save “{file}”.</source>
        <translation>磁盘空间不足，无法保存“{file}”。</translation>
    </message>
    <message>
        <source>That would lose what you have since typed in “{title}”. Undo that typing first.</source>
        <translation>这样会丢掉你之后在“{title}”里写的内容。请先撤销那些输入。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>{name}&apos;s birth is “{later}” here, but was “{earlier}”.</source>
        <translation>这里{name}的出身是“{later}”，但前文是“{earlier}”。</translation>
    </message>
    <message>
        <source>{other} is {name}&apos;s {tie} here, but earlier {earlier_tie}.</source>
        <translation>这里{other}是{name}的{tie}，前文却是{earlier_tie}。</translation>
    </message>
    <message>
        <source>A relative&apos;s number changes</source>
        <translation>亲属的排行变了</translation>
    </message>
    <message>
        <source>The panel gives {found}, but it said {earlier} before.</source>
        <translation>面板上是{found}，此前却是{earlier}。</translation>
    </message>
    <message>
        <source>A panel goes back on its own figure</source>
        <translation>面板数值前后不一</translation>
    </message>
    <message>
        <source>{name}&apos;s tie is “{later}” here, but was “{earlier}”. Are these the same two people?</source>
        <translation>这里{name}的关系是“{later}”，前文是“{earlier}”。说的是同样两个人吗？</translation>
    </message>
    <message>
        <source>A tie seems to change</source>
        <translation>关系似乎变了</translation>
    </message>
</context>
</TS>
