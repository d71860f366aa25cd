<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Application</name>
    <message>
        <source>This copy of Qt has no Fcitx plug-in. If you cannot type Chinese, turn on Fcitx’s IBus frontend and start Storygate with QT_IM_MODULE=ibus IBUS_USE_PORTAL=1.</source>
        <translation>这份 Qt 不带 Fcitx 插件。如果无法输入中文，请开启 Fcitx 的 IBus 前端，并用 QT_IM_MODULE=ibus IBUS_USE_PORTAL=1 启动 Storygate。</translation>
    </message>
</context>
<context>
    <name>AskPane</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Ask in Chinese or English: everything Ann held in the last 5 chapters</source>
        <translation>用中文或英文提问：林晚最近5章持有的所有物品</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Anybody</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Looking it up</source>
        <translation>正在查询</translation>
    </message>
    <message>
        <source>Found: {count}. Click one to go to its sentence.</source>
        <translation>找到 {count} 条。点击可跳到原句。</translation>
    </message>
    <message>
        <source>Nothing of the kind was found in those chapters.</source>
        <translation>这些章节里没有找到这类内容。</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>BinderModel</name>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Being revised</source>
        <translation>修改中</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>定稿</translation>
    </message>
    <message>
        <source>Follows on from the last chapter</source>
        <translation>紧接上一章</translation>
    </message>
    <message>
        <source>A flashback</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>The same world starts again (rebirth, a time loop)</source>
        <translation>同一个世界重新开始（重生、时间循环）</translation>
    </message>
    <message>
        <source>A new world</source>
        <translation>新的世界（快穿）</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Slips in this chapter: {count}</source>
        <translation>本章穿帮：{count} 处</translation>
    </message>
</context>
<context>
    <name>BinderTree</name>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Move chapters</source>
        <translation>移动章节</translation>
    </message>
</context>
<context>
    <name>BookDialog</name>
    <message>
        <source>Title, blurb and daily goal</source>
        <translation>书名、简介和每日目标</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Exported before the first chapter, and never checked.</source>
        <translation>导出时放在第一章之前，不参与检查。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>书名</translation>
    </message>
    <message>
        <source>Blurb</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Daily goal</source>
        <translation>每日目标</translation>
    </message>
</context>
<context>
    <name>Canon</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Set a value…</source>
        <translation>设定状态…</translation>
    </message>
    <message>
        <source>Event at this sentence…</source>
        <translation>在这句设置事件…</translation>
    </message>
    <message>
        <source>Your decisions…</source>
        <translation>你的决定…</translation>
    </message>
    <message>
        <source>Rules and words…</source>
        <translation>规则与词语…</translation>
    </message>
    <message>
        <source>Alternate history (架空)</source>
        <translation>架空（允许违背锁定的事实）</translation>
    </message>
    <message>
        <source>Set a value</source>
        <translation>设定状态</translation>
    </message>
    <message>
        <source>Put the cursor in the sentence where the event happens.</source>
        <translation>请把光标放在事件发生的句子里。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Rules and words</source>
        <translation>规则与词语</translation>
    </message>
    <message>
        <source>Record a fact here…</source>
        <translation>在这里记录事实…</translation>
    </message>
    <message>
        <source>Add “{name}” to the cast…</source>
        <translation>把“{name}”加入设定…</translation>
    </message>
    <message>
        <source>This was misread</source>
        <translation>这里读错了</translation>
    </message>
    <message>
        <source>Correct a reading</source>
        <translation>纠正误读</translation>
    </message>
</context>
<context>
    <name>CanonDialog</name>
    <message>
        <source>One whose sentence is gone is orphaned: it is kept, and has no effect.</source>
        <translation>原句已不在的决定会标为失效：仍然保留，但不起作用。</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>你的决定</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Go to sentence</source>
        <translation>跳到原句</translation>
    </message>
    <message>
        <source>Edit event…</source>
        <translation>编辑事件…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Orphaned</source>
        <translation>已失效</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开篇</translation>
    </message>
    <message>
        <source>Remove a decision</source>
        <translation>移除决定</translation>
    </message>
</context>
<context>
    <name>CastCommands</name>
    <message>
        <source>Add a name…</source>
        <translation>添加名字…</translation>
    </message>
    <message>
        <source>Confirm all discovered names</source>
        <translation>确认所有自动发现的名字</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Confirm a name</source>
        <translation>确认名字</translation>
    </message>
    <message>
        <source>Reject a name</source>
        <translation>排除名字</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>“{name}” is another name for:</source>
        <translation>“{name}”其实就是：</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Tick the names that belong to someone else.</source>
        <translation>勾选属于别人的名字。</translation>
    </message>
</context>
<context>
    <name>ChapterCommands</name>
    <message>
        <source>New chapter</source>
        <translation>新建章节</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Start a volume here…</source>
        <translation>从这里开始新的一卷…</translation>
    </message>
    <message>
        <source>Take out of the volume</source>
        <translation>移出本卷</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>上一章</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>Go to a chapter…</source>
        <translation>跳到章节…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Split at the cursor…</source>
        <translation>在光标处拆分…</translation>
    </message>
    <message>
        <source>Merge with the next chapter</source>
        <translation>与下一章合并</translation>
    </message>
    <message>
        <source>Mark a range as published…</source>
        <translation>把一段章节标为已发布…</translation>
    </message>
    <message>
        <source>Place in the story’s time…</source>
        <translation>在故事时间中的位置…</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Show the trash…</source>
        <translation>查看回收站…</translation>
    </message>
    <message>
        <source>Title, blurb and daily goal…</source>
        <translation>书名、简介和每日目标…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Set status</source>
        <translation>设置状态</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>第{number}章</translation>
    </message>
    <message>
        <source>Rename volume</source>
        <translation>重命名卷</translation>
    </message>
    <message>
        <source>Rename chapter</source>
        <translation>重命名章节</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Start a volume</source>
        <translation>新的一卷</translation>
    </message>
    <message>
        <source>What is the volume called?</source>
        <translation>这一卷叫什么？</translation>
    </message>
    <message>
        <source>Move chapters</source>
        <translation>移动章节</translation>
    </message>
    <message>
        <source>Split chapter</source>
        <translation>拆分章节</translation>
    </message>
    <message>
        <source>What is the new chapter called?</source>
        <translation>新的一章叫什么？</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Merge chapters</source>
        <translation>合并章节</translation>
    </message>
    <message>
        <source>Moved to the trash. Undo brings it back.</source>
        <translation>已移到回收站，撤销即可找回。</translation>
    </message>
    <message>
        <source>Restore from the trash</source>
        <translation>从回收站恢复</translation>
    </message>
</context>
<context>
    <name>ChapterNote</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Notes on this chapter. They are not counted, checked or exported.</source>
        <translation>本章笔记。不计字数，不检查，也不导出。</translation>
    </message>
</context>
<context>
    <name>ChapterPanel</name>
    <message>
        <source>Reading the chapter…</source>
        <translation>正在读本章…</translation>
    </message>
    <message>
        <source>Add a chapter to start writing.</source>
        <translation>添加一章即可开始写作。</translation>
    </message>
    <message>
        <source>This chapter&apos;s memory</source>
        <translation>本章记忆</translation>
    </message>
</context>
<context>
    <name>ContextPanel</name>
    <message>
        <source>Before you write</source>
        <translation>动笔之前</translation>
    </message>
    <message>
        <source>Nothing comes before this yet.</source>
        <translation>前面还没有内容。</translation>
    </message>
    <message>
        <source>Up to the cursor</source>
        <translation>截至光标处</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Chapters to recall</source>
        <translation>回顾章数</translation>
    </message>
    <message>
        <source>Most characters</source>
        <translation>字数上限</translation>
    </message>
    <message>
        <source>Reading the chapter…</source>
        <translation>正在读本章…</translation>
    </message>
    <message>
        <source>Copied {count} characters.</source>
        <translation>已复制 {count} 字。</translation>
    </message>
</context>
<context>
    <name>CraftCommands</name>
    <message>
        <source>Tidy this chapter</source>
        <translation>一键排版本章</translation>
    </message>
    <message>
        <source>Tidy the whole book</source>
        <translation>一键排版全书</translation>
    </message>
    <message>
        <source>Words to avoid…</source>
        <translation>忌用词…</translation>
    </message>
    <message>
        <source>There was nothing to tidy.</source>
        <translation>没有需要排版的地方。</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>一键排版</translation>
    </message>
    <message>
        <source>Places tidied: {count}. One undo takes it back.</source>
        <translation>已整理 {count} 处，撤销一次即可还原。</translation>
    </message>
    <message>
        <source>Tidying…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>One word or phrase a line. Each gets a dotted underline wherever you use it.</source>
        <translation>每行一个词或短语。用到时会标上点状下划线。</translation>
    </message>
    <message>
        <source>Words to avoid</source>
        <translation>忌用词</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>CrashGuard</name>
    <message>
        <source>Show the log</source>
        <translation>查看日志</translation>
    </message>
    <message>
        <source>Something went wrong in Storygate. Your text has been saved.</source>
        <translation>Storygate 出了点问题。你的稿子已经保存。</translation>
    </message>
    <message>
        <source>Something went wrong, and the project could not be saved. Your text is in {file}.</source>
        <translation>出了点问题，作品没能保存。你的稿子在 {file}。</translation>
    </message>
    <message>
        <source>Something went wrong, and nothing could be saved. Copy your text somewhere safe.</source>
        <translation>出了点问题，什么都没能保存。请把稿子复制到安全的地方。</translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>The finding</source>
        <translation>问题详情</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Other fixes</source>
        <translation>其他修正</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>重新显示</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>No fix passed</source>
        <translation>没有通过检查的修正</translation>
    </message>
    <message>
        <source>Checking fixes…</source>
        <translation>正在验证修正…</translation>
    </message>
    <message>
        <source>The model has not checked this fix: {why}</source>
        <translation>模型没有检查这项修正：{why}</translation>
    </message>
    <message>
        <source>Again in:</source>
        <translation>又见于：</translation>
    </message>
</context>
<context>
    <name>Drafts</name>
    <message>
        <source>Rewrite</source>
        <translation>改写</translation>
    </message>
    <message>
        <source>Draft the next scene</source>
        <translation>起草下一场</translation>
    </message>
    <message>
        <source>The model gets this chapter&apos;s plan, the story so far and the previous scene.</source>
        <translation>模型会收到本章计划、前情和上一场的内容。</translation>
    </message>
    <message>
        <source>Draft it</source>
        <translation>起草</translation>
    </message>
    <message>
        <source>What should happen (optional)</source>
        <translation>希望发生什么（可不填）</translation>
    </message>
    <message>
        <source>The text has changed since then, so nothing was done.</source>
        <translation>正文在此之后已有改动，因此没有执行。</translation>
    </message>
    <message>
        <source>After {attempts} attempts it still fails the gate. {why}</source>
        <translation>尝试 {attempts} 次后仍未通过检查。{why}</translation>
    </message>
    <message>
        <source>It passes the gate. Nothing changes unless you accept it.</source>
        <translation>已通过检查。你不采纳，正文就不会改动。</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>仍然采纳</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Explain what is at the cursor</source>
        <translation>说明光标处的内容</translation>
    </message>
    <message>
        <source>Undo: {command}</source>
        <translation>撤销：{command}</translation>
    </message>
    <message>
        <source>Redo: {command}</source>
        <translation>重做：{command}</translation>
    </message>
</context>
<context>
    <name>EntityDialog</name>
    <message>
        <source>Edit a name</source>
        <translation>编辑名字</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>添加名字</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>从头起</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不详</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>男</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>女</translation>
    </message>
    <message>
        <source>Tells the story as “I”</source>
        <translation>是第一人称的“我”</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>One of a kind</source>
        <translation>独一无二</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Also called</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>An alias holds</source>
        <translation>别名生效</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>Lies within</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
</context>
<context>
    <name>EntityKind</name>
    <message>
        <source>Character</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>势力</translation>
    </message>
</context>
<context>
    <name>EntityRows</name>
    <message>
        <source>Clock and world</source>
        <translation>时间与世界</translation>
    </message>
</context>
<context>
    <name>EventDialog</name>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Flashback</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>梗概</translation>
    </message>
    <message>
        <source>Moment (a rising number)</source>
        <translation>时刻（递增的数字）</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Who acts</source>
        <translation>行动者</translation>
    </message>
    <message>
        <source>Also changes</source>
        <translation>同时改变</translation>
    </message>
    <message>
        <source>is in {name}</source>
        <translation>在{name}</translation>
    </message>
    <message>
        <source>is dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>is alive</source>
        <translation>在世</translation>
    </message>
    <message>
        <source>belongs to {name}</source>
        <translation>属于{name}</translation>
    </message>
    <message>
        <source>is held by {name}</source>
        <translation>归{name}持有</translation>
    </message>
    <message>
        <source>Something happens</source>
        <translation>一般事件</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Revival</source>
        <translation>复活</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>出行</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>物品易手</translation>
    </message>
    <message>
        <source>An item is made</source>
        <translation>物品产生</translation>
    </message>
    <message>
        <source>An item is destroyed</source>
        <translation>物品被毁</translation>
    </message>
    <message>
        <source>Change of faction</source>
        <translation>阵营变更</translation>
    </message>
    <message>
        <source>Change of relationship</source>
        <translation>关系变更</translation>
    </message>
    <message>
        <source>Time passes</source>
        <translation>时间推进</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Taken from</source>
        <translation>原持有者</translation>
    </message>
    <message>
        <source>Given to</source>
        <translation>新持有者</translation>
    </message>
    <message>
        <source>Sets out from</source>
        <translation>出发地</translation>
    </message>
    <message>
        <source>Arrives in</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>With</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Who is now their</source>
        <translation>对方如今是其</translation>
    </message>
</context>
<context>
    <name>EventRow</name>
    <message>
        <source>What happens (empty removes it)</source>
        <translation>发生什么（留空即删除）</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>不核对</translation>
    </message>
    <message>
        <source>The event counts as written once the prose shows this change</source>
        <translation>正文写出这个变化后，该事件即算已写</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The chapter is copied, ready to paste into a publishing site.</source>
        <translation>本章已复制，可以直接粘贴到发布网站。</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>已导出到 {path}</translation>
    </message>
    <message>
        <source>Wrote “{file}”.</source>
        <translation>已写入“{file}”。</translation>
    </message>
</context>
<context>
    <name>FindingRows</name>
    <message>
        <source>[Model] {message}</source>
        <translation>[模型] {message}</translation>
    </message>
</context>
<context>
    <name>FixAll</name>
    <message>
        <source>Looking for safe fixes…</source>
        <translation>正在查找安全的修正…</translation>
    </message>
    <message>
        <source>The model was not asked about it.</source>
        <translation>没有就此询问模型。</translation>
    </message>
    <message>
        <source>Asking the model about the fixes</source>
        <translation>正在请模型检查修正</translation>
    </message>
    <message>
        <source>No fix is safe to make without asking you.</source>
        <translation>没有可以不问你就做的修正。</translation>
    </message>
    <message>
        <source>Safe fixes: {count}. A snapshot is taken first, and one Undo takes them all back.</source>
        <translation>共 {count} 处安全修正。修正前会先存快照，撤销一次即可全部还原。</translation>
    </message>
    <message>
        <source>Fix all safe</source>
        <translation>修正所有安全项</translation>
    </message>
    <message>
        <source>Fix them</source>
        <translation>全部修正</translation>
    </message>
    <message>
        <source>The changes</source>
        <translation>改动</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>重新显示</translation>
    </message>
    <message>
        <source>Asking the model about the fixes</source>
        <translation>正在请模型检查修正</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to a chapter</source>
        <translation>跳到章节</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Part of a title, or a position in the book</source>
        <translation>标题中的文字，或章节序号</translation>
    </message>
</context>
<context>
    <name>Heading</name>
    <message>
        <source>Rename chapter</source>
        <translation>重命名章节</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>History…</source>
        <translation>历史版本…</translation>
    </message>
    <message>
        <source>Go back to before a batch change…</source>
        <translation>回到批量修改之前…</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Restore a version</source>
        <translation>恢复版本</translation>
    </message>
    <message>
        <source>Go back to before a batch change</source>
        <translation>回到批量修改之前</translation>
    </message>
    <message>
        <source>{time} · {command} · chapters: {count}</source>
        <translation>{time} · {command} · {count} 章</translation>
    </message>
    <message>
        <source>The chapters that it changed go back to how they were then. You can undo this.</source>
        <translation>受影响的章节会回到当时的样子。这一步可以撤销。</translation>
    </message>
    <message>
        <source>Backed up to {path}</source>
        <translation>已备份到 {path}</translation>
    </message>
    <message>
        <source>{title} (restored)</source>
        <translation>{title}（已恢复）</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>The backup opens as a new project. The present file is left as it is.</source>
        <translation>备份会作为新作品打开，现有文件保持不变。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>There are none yet.</source>
        <translation>还没有。</translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>更晚</translation>
    </message>
    <message>
        <source>Chapters {first} to {last} of {count}</source>
        <translation>第 {first} 至 {last} 章，共 {count} 章</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Chapters: {chapters} · Length: {count}. The file itself is never changed.</source>
        <translation>共 {chapters} 章，{count} 字。原文件不会被改动。</translation>
    </message>
    <message>
        <source>Files left out, since they are not manuscripts: {count} ({names})</source>
        <translation>有 {count} 个文件不是书稿，已略过（{names}）</translation>
    </message>
    <message>
        <source>Import “{title}”</source>
        <translation>导入“{title}”</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>(Before the first chapter)</source>
        <translation>（第一章之前）</translation>
    </message>
    <message>
        <source>The cast will be found in the text.</source>
        <translation>人物等设定将从正文中自动识别。</translation>
    </message>
    <message>
        <source>Use a bible file…</source>
        <translation>使用设定集文件…</translation>
    </message>
    <message>
        <source>These chapters are already published</source>
        <translation>这些章节已经发布</translation>
    </message>
    <message>
        <source>Where to import</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>As a new project</source>
        <translation>作为新作品</translation>
    </message>
    <message>
        <source>At the end of “{title}”</source>
        <translation>接在“{title}”末尾</translation>
    </message>
    <message>
        <source>Choose a bible</source>
        <translation>选择设定集</translation>
    </message>
    <message>
        <source>Bibles</source>
        <translation>设定集</translation>
    </message>
    <message>
        <source>Names in {file}: {count}</source>
        <translation>{file} 中有 {count} 个名字</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Manuscripts</source>
        <translation>书稿</translation>
    </message>
    <message>
        <source>Import a manuscript</source>
        <translation>导入书稿</translation>
    </message>
    <message>
        <source>Import a folder of chapters</source>
        <translation>导入章节文件夹</translation>
    </message>
    <message>
        <source>Import a bible</source>
        <translation>导入设定集</translation>
    </message>
    <message>
        <source>Bibles</source>
        <translation>设定集</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Sample story</source>
        <translation>示例作品</translation>
    </message>
    <message>
        <source>Opening the sample…</source>
        <translation>正在打开示例…</translation>
    </message>
    <message>
        <source>Finding the cast…</source>
        <translation>正在识别人物…</translation>
    </message>
    <message>
        <source>Import chapters</source>
        <translation>导入章节</translation>
    </message>
    <message>
        <source>Names imported: {count}</source>
        <translation>已导入 {count} 个名字</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Find a name</source>
        <translation>查找名字</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>New names</source>
        <translation>新名字</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>设定</translation>
    </message>
    <message>
        <source>State at the cursor</source>
        <translation>光标处的状态</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Not a name</source>
        <translation>不是名字</translation>
    </message>
    <message>
        <source>New names in this chapter: {count}</source>
        <translation>本章有 {count} 个新名字</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a name to the cast</source>
        <translation>向设定中添加名字</translation>
    </message>
    <message>
        <source>Set a value…</source>
        <translation>设定状态…</translation>
    </message>
    <message>
        <source>Event…</source>
        <translation>事件…</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>The dead act</source>
        <translation>死人出场</translation>
    </message>
    <message>
        <source>Life and death</source>
        <translation>生死</translation>
    </message>
    <message>
        <source>Whereabouts</source>
        <translation>行踪</translation>
    </message>
    <message>
        <source>Who has it</source>
        <translation>物品归属</translation>
    </message>
    <message>
        <source>Lost items</source>
        <translation>已失物品</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>伤势</translation>
    </message>
    <message>
        <source>Allegiance</source>
        <translation>阵营</translation>
    </message>
    <message>
        <source>Kinship</source>
        <translation>亲属称呼</translation>
    </message>
    <message>
        <source>Traits and ages</source>
        <translation>特征与年龄</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Reveals</source>
        <translation>揭示</translation>
    </message>
    <message>
        <source>Who knows</source>
        <translation>知情</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>承诺</translation>
    </message>
    <message>
        <source>World rules</source>
        <translation>世界规则</translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation>前后一致</translation>
    </message>
    <message>
        <source>Can be patched</source>
        <translation>可自动修正</translation>
    </message>
    <message>
        <source>Needs rewriting</source>
        <translation>需要改写</translation>
    </message>
    <message>
        <source>Needs your answer</source>
        <translation>需要你来决定</translation>
    </message>
</context>
<context>
    <name>LongParagraphs</name>
    <message>
        <source>A paragraph in this chapter runs for many pages, so typing in it will be slow.</source>
        <translation>本章有一段长达许多页，在其中输入会很慢。</translation>
    </message>
    <message>
        <source>Break it into paragraphs</source>
        <translation>把它分成多段</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Manuscript</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Drop one file at a time, or the folder that holds the chapters.</source>
        <translation>请一次拖入一个文件，或存放各章的文件夹。</translation>
    </message>
</context>
<context>
    <name>MemoryCard</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation>第 {number} 场</translation>
    </message>
    <message>
        <source>Edit the memory</source>
        <translation>编辑记忆</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Close a thread</source>
        <translation>了结线索</translation>
    </message>
    <message>
        <source>Mark as closed</source>
        <translation>标为已了结</translation>
    </message>
    <message>
        <source>Open threads</source>
        <translation>未了的线索</translation>
    </message>
</context>
<context>
    <name>MemoryCommands</name>
    <message>
        <source>Facts</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>Before you write</source>
        <translation>动笔之前</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Copy what to know before writing</source>
        <translation>复制动笔前须知</translation>
    </message>
    <message>
        <source>Priority of facts…</source>
        <translation>事实的优先级…</translation>
    </message>
    <message>
        <source>Continue from another book…</source>
        <translation>承接另一部作品…</translation>
    </message>
    <message>
        <source>Export chapter memory…</source>
        <translation>导出章节记忆…</translation>
    </message>
    <message>
        <source>Keep as an open thread…</source>
        <translation>记为未了的线索…</translation>
    </message>
    <message>
        <source>Keep as an open thread</source>
        <translation>记为未了的线索</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>记下</translation>
    </message>
    <message>
        <source>Priority of facts</source>
        <translation>事实的优先级</translation>
    </message>
    <message>
        <source>Continue from another book</source>
        <translation>承接另一部作品</translation>
    </message>
    <message>
        <source>That is this book. Choose the one that comes before it.</source>
        <translation>这就是本书。请选择它的前作。</translation>
    </message>
    <message>
        <source>Reading the earlier book</source>
        <translation>正在读取前作</translation>
    </message>
    <message>
        <source>Chapter memory</source>
        <translation>章节记忆</translation>
    </message>
</context>
<context>
    <name>MemoryView</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>章节(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>故事(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;indings</source>
        <translation>问题(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ModeDialog</name>
    <message>
        <source>A flashback does not move the present. After a new start, earlier facts no longer hold.</source>
        <translation>回忆不推动当下。重新开始之后，先前的事实不再成立。</translation>
    </message>
    <message>
        <source>Place in the story’s time</source>
        <translation>在故事时间中的位置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Whose state carries over</source>
        <translation>谁的状态延续下来</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>A language model can catch what rules cannot read. Everything else works without one.</source>
        <translation>语言模型能发现规则读不出的问题。不用模型，其他功能也都照常。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Use a model</source>
        <translation>使用模型</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>其他服务</translation>
    </message>
    <message>
        <source>Kept in the system keyring</source>
        <translation>保存在系统密钥环中</translation>
    </message>
    <message>
        <source>Review a chapter when I pause after editing it</source>
        <translation>修改后停笔时自动审读该章</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Model name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Context size in tokens</source>
        <translation>上下文长度（token）</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>最低置信度</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The model is off: nothing leaves this computer.</source>
        <translation>模型已关闭：没有任何内容离开这台电脑。</translation>
    </message>
    <message>
        <source>Chapters, related earlier passages, names and plans go to the server on this computer.</source>
        <translation>章节、相关前文、名字和计划会发给这台电脑上的服务。</translation>
    </message>
    <message>
        <source>Chapters, related earlier passages, names and plans will be sent to {host}.</source>
        <translation>章节、相关前文、名字和计划将发送到 {host}。</translation>
    </message>
    <message>
        <source>Sending a greeting, and nothing of your story…</source>
        <translation>正在发送一句问候，不含作品内容…</translation>
    </message>
    <message>
        <source>The model answers.</source>
        <translation>模型有回应。</translation>
    </message>
</context>
<context>
    <name>NameCommands</name>
    <message>
        <source>Complete the name</source>
        <translation>补全名字</translation>
    </message>
    <message>
        <source>All mentions of the name at the cursor</source>
        <translation>光标处名字的所有出现</translation>
    </message>
    <message>
        <source>Rename everywhere…</source>
        <translation>全书改名…</translation>
    </message>
    <message>
        <source>Show “{name}” in the State panel</source>
        <translation>在状态面板中查看“{name}”</translation>
    </message>
    <message>
        <source>All mentions of “{name}”</source>
        <translation>“{name}”的所有出现</translation>
    </message>
    <message>
        <source>Rename “{name}” everywhere…</source>
        <translation>全书改名“{name}”…</translation>
    </message>
    <message>
        <source>Put the cursor on a name from the cast first.</source>
        <translation>请先把光标放在设定中的名字上。</translation>
    </message>
    <message>
        <source>There is nobody in the cast yet.</source>
        <translation>设定里还没有名字。</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>What you typed while the book was opening is in {path}</source>
        <translation>打开作品期间输入的文字已保存在 {path}</translation>
    </message>
</context>
<context>
    <name>OutlineView</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Synopsis</source>
        <translation>梗概</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Plan a new chapter…</source>
        <translation>规划新章节…</translation>
    </message>
    <message>
        <source>Edit plan…</source>
        <translation>编辑计划…</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>去写</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已动笔</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>已规划</translation>
    </message>
    <message>
        <source>Plan a new chapter</source>
        <translation>规划新章节</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Edit a plan</source>
        <translation>编辑计划</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Chapter title</source>
        <translation>章节标题</translation>
    </message>
    <message>
        <source>Start writing…</source>
        <translation>开始写吧…</translation>
    </message>
    <message>
        <source>Add a chapter to start writing.</source>
        <translation>添加一章即可开始写作。</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Export continuity report…</source>
        <translation>导出连续性报告…</translation>
    </message>
    <message>
        <source>Continuity report</source>
        <translation>连续性报告</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>T+3 days, or a date</source>
        <translation>T+3天，或日期</translation>
    </message>
    <message>
        <source>Flashback</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>(no longer in the book)</source>
        <translation>（已不在书中）</translation>
    </message>
    <message>
        <source>Synopsis</source>
        <translation>梗概</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖</translation>
    </message>
</context>
<context>
    <name>PositionRange</name>
    <message>
        <source>From chapter</source>
        <translation>起始章</translation>
    </message>
    <message>
        <source>To chapter</source>
        <translation>结束章</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A new language shows the next time you start.</source>
        <translation>新的语言在下次启动时生效。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>行高</translation>
    </message>
    <message>
        <source>Column width, in characters</source>
        <translation>栏宽（字）</translation>
    </message>
    <message>
        <source>First-line indent, in characters</source>
        <translation>首行缩进（字）</translation>
    </message>
    <message>
        <source>Suggest names while typing</source>
        <translation>输入时提示名字</translation>
    </message>
</context>
<context>
    <name>PriorityDialog</name>
    <message>
        <source>Priority of facts</source>
        <translation>事实的优先级</translation>
    </message>
    <message>
        <source>Where a chapter&apos;s facts or the context run out of room, the lowest give way first.</source>
        <translation>本章事实或上下文放不下时，优先级最低的先让位。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>Chapter {number}</source>
        <translation>第{number}章</translation>
    </message>
    <message>
        <source>What is the book called?</source>
        <translation>这本书叫什么？</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开作品</translation>
    </message>
    <message>
        <source>The project is saved as {path}</source>
        <translation>作品已保存为 {path}</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>作品另存为</translation>
    </message>
    <message>
        <source>Storygate projects</source>
        <translation>Storygate 作品</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <translation>打开副本</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>No backup was made. {reason}</source>
        <translation>未能备份。{reason}</translation>
    </message>
    <message>
        <source>Your latest changes are not saved</source>
        <translation>最近的修改尚未保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Not saved, but your text is still here. {reason}</source>
        <translation>未能保存，但你的稿子还在。{reason}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>PublishedDialog</name>
    <message>
        <source>Readers have seen these chapters. They are still read, and later ones must agree.</source>
        <translation>读者已经看过这些章节。它们仍会被读取，后文必须与之一致。</translation>
    </message>
    <message>
        <source>Mark a range as published</source>
        <translation>把一段章节标为已发布</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Longer names that contain this one are left alone. Untick any place that should stay.</source>
        <translation>包含这个名字的更长名字不会改动。不想改的地方请取消勾选。</translation>
    </message>
    <message>
        <source>Rename everywhere</source>
        <translation>全书改名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名字</translation>
    </message>
    <message>
        <source>Places in the text: {count}</source>
        <translation>正文中共 {count} 处</translation>
    </message>
</context>
<context>
    <name>RepairPane</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Repair the ticked</source>
        <translation>修复勾选项</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复项</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Words in the facts</source>
        <translation>事实中的词语</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>The facts that you entered agree with the chapters before them.</source>
        <translation>你填写的事实与前面的章节一致。</translation>
    </message>
    <message>
        <source>No fact in those chapters has those words.</source>
        <translation>这些章节的事实里没有这个词。</translation>
    </message>
    <message>
        <source>Reading the facts</source>
        <translation>正在读取事实</translation>
    </message>
    <message>
        <source>Only the lists of facts change, never the manuscript.</source>
        <translation>只改事实列表，不会改动正文。</translation>
    </message>
    <message>
        <source>Repair the facts</source>
        <translation>修复事实</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Every chapter has been reviewed.</source>
        <translation>每一章都已审读。</translation>
    </message>
    <message>
        <source>Chapters to review: {chapters}. Requests to {host}: {requests}, of at most about {tokens:,} tokens in all. You can cancel at any time, and go on later from where it stopped.</source>
        <translation>待审读 {chapters} 章。将向 {host} 发出 {requests} 次请求，合计最多约 {tokens:,} 个 token。可以随时取消，之后从中断处继续。</translation>
    </message>
    <message>
        <source>Review the whole book</source>
        <translation>审读全书</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审读</translation>
    </message>
    <message>
        <source>Estimating</source>
        <translation>正在估算</translation>
    </message>
    <message>
        <source>Model: reviewing…</source>
        <translation>模型：审读中…</translation>
    </message>
    <message>
        <source>Model: reviewed</source>
        <translation>模型：已审读</translation>
    </message>
    <message>
        <source>Model: not reviewed</source>
        <translation>模型：未审读</translation>
    </message>
    <message>
        <source>The model is reviewing</source>
        <translation>模型正在审读</translation>
    </message>
</context>
<context>
    <name>RewriteDialog</name>
    <message>
        <source>One entry on each line. Your words stay, however the chapter changes, until you reset them.</source>
        <translation>每行一条。无论本章怎么改，你写的内容都会保留，直到你重置。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules and words</source>
        <translation>规则与词语</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your own words, separated by commas</source>
        <translation>你自己的词，用逗号分隔</translation>
    </message>
    <message>
        <source>One ladder a line: its name, a colon, then its ranks from the lowest, separated by commas.</source>
        <translation>每行一个体系：名称，冒号，再从低到高写出各级，用逗号分隔。</translation>
    </message>
    <message>
        <source>A thread is left open</source>
        <translation>线索未了结</translation>
    </message>
    <message>
        <source>The model finds a slip</source>
        <translation>模型发现穿帮</translation>
    </message>
    <message>
        <source>Ways to die</source>
        <translation>死亡的说法</translation>
    </message>
    <message>
        <source>Ways to kill</source>
        <translation>杀人的说法</translation>
    </message>
    <message>
        <source>Ways to come back to life</source>
        <translation>复活的说法</translation>
    </message>
    <message>
        <source>Words that look like a death and are none</source>
        <translation>像死亡而不是死亡的词</translation>
    </message>
    <message>
        <source>Ways to arrive</source>
        <translation>到达的说法</translation>
    </message>
    <message>
        <source>Ways to hand something over</source>
        <translation>交出物品的说法</translation>
    </message>
    <message>
        <source>Ways to destroy something</source>
        <translation>毁掉物品的说法</translation>
    </message>
    <message>
        <source>Ways for a wound to heal</source>
        <translation>伤愈的说法</translation>
    </message>
    <message>
        <source>Words that mark a dream</source>
        <translation>表示梦境的词</translation>
    </message>
    <message>
        <source>Words that mark a memory</source>
        <translation>表示回忆的词</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rank ladders</source>
        <translation>等级体系</translation>
    </message>
    <message>
        <source>Own words</source>
        <translation>自定义词语</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>查找范围</translation>
    </message>
    <message>
        <source>Whole book</source>
        <translation>全书</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>本章</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>{count} found · chapters: {chapters}</source>
        <translation>找到 {count} 处，涉及 {chapters} 章</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Replaced: {count}. One undo takes it back.</source>
        <translation>已替换 {count} 处，撤销一次即可还原。</translation>
    </message>
</context>
<context>
    <name>Semantic</name>
    <message>
        <source>Model…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Review this chapter</source>
        <translation>审读本章</translation>
    </message>
    <message>
        <source>Review the whole book…</source>
        <translation>审读全书…</translation>
    </message>
    <message>
        <source>Draft the next scene…</source>
        <translation>起草下一场…</translation>
    </message>
    <message>
        <source>Ask the model to rewrite…</source>
        <translation>请模型改写…</translation>
    </message>
    <message>
        <source>Least confidence</source>
        <translation>最低置信度</translation>
    </message>
    <message>
        <source>Reviews are sent to {host}.</source>
        <translation>审读内容会发送到 {host}。</translation>
    </message>
</context>
<context>
    <name>SequelDialog</name>
    <message>
        <source>Its cast joins this book&apos;s. Names in it: {count}.</source>
        <translation>它的设定将并入本书，共 {count} 个名字。</translation>
    </message>
    <message>
        <source>Continue from another book</source>
        <translation>承接另一部作品</translation>
    </message>
    <message>
        <source>Inherit</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Start from how it ended: deaths, wounds, holders, ranks and threads ({count})</source>
        <translation>从它的结局开始：生死、伤势、物品、等级和线索（{count}）</translation>
    </message>
    <message>
        <source>Remember its chapters&apos; summaries and facts ({count})</source>
        <translation>记住它各章的梗概和事实（{count}）</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>That passage has changed since it was checked.</source>
        <translation>这段文字在检查之后已有改动。</translation>
    </message>
    <message>
        <source>The text has changed since then, so nothing was done.</source>
        <translation>正文在此之后已有改动，因此没有执行。</translation>
    </message>
    <message>
        <source>Redone: {command}</source>
        <translation>已重做：{command}</translation>
    </message>
    <message>
        <source>Undone: {command}</source>
        <translation>已撤销：{command}</translation>
    </message>
</context>
<context>
    <name>ShellCommands</name>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>关闭作品</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>偏好设置…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>查看日志</translation>
    </message>
    <message>
        <source>About Storygate</source>
        <translation>关于 Storygate</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Begin a book on a blank page.</source>
        <translation>从空白页开始一本书。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Go on with a project.</source>
        <translation>继续写已有的作品。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>An editor for serial fiction that keeps track of the story. MIT licence; built with Qt (LGPL).</source>
        <translation>替你记住故事的连载写作工具。MIT 许可；基于 Qt（LGPL）。</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Write on. It remembers who died, who holds the sword, and what was promised.</source>
        <translation>你只管写。谁死了，剑在谁手里，许过什么诺，它都记得。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
</context>
<context>
    <name>StateCard</name>
    <message>
        <source>Reading the story…</source>
        <translation>正在通读故事…</translation>
    </message>
    <message>
        <source>Nothing is known at this point of the story.</source>
        <translation>故事到这里还没有相关信息。</translation>
    </message>
    <message>
        <source>unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock a fact</source>
        <translation>锁定事实</translation>
    </message>
    <message>
        <source>Unlock a fact</source>
        <translation>解锁事实</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Reading the book… {percent}%</source>
        <translation>正在通读全书… {percent}%</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已修改</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>Daily goal</source>
        <translation>每日目标</translation>
    </message>
    <message>
        <source>Selected: {count}</source>
        <translation>选中 {count}</translation>
    </message>
    <message>
        <source>This chapter: {count}</source>
        <translation>本章 {count}</translation>
    </message>
    <message>
        <source>Book: {count}</source>
        <translation>全书 {count}</translation>
    </message>
    <message>
        <source>Today: {count} of {goal}</source>
        <translation>今日 {count} / {goal}</translation>
    </message>
    <message>
        <source>Today: {count}</source>
        <translation>今日 {count}</translation>
    </message>
</context>
<context>
    <name>TextEdit</name>
    <message>
        <source>Chapter text</source>
        <translation>章节正文</translation>
    </message>
</context>
<context>
    <name>ThreadsPane</name>
    <message>
        <source>Threads</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已了结</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未了结</translation>
    </message>
    <message>
        <source>No thread is open. To keep one, right-click its sentence in the manuscript.</source>
        <translation>没有未了的线索。要记下一条，请在正文里右键点击那句话。</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从头起</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Reopen a thread</source>
        <translation>重新打开线索</translation>
    </message>
    <message>
        <source>Mark as closed</source>
        <translation>标为已了结</translation>
    </message>
    <message>
        <source>Close a thread</source>
        <translation>了结线索</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>查找名字</translation>
    </message>
    <message>
        <source>No figure has been read yet</source>
        <translation>还没有读到任何数值</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>wound</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>穿帮</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
</context>
<context>
    <name>TransferCommands</name>
    <message>
        <source>Import a manuscript…</source>
        <translation>导入书稿…</translation>
    </message>
    <message>
        <source>Import a folder of chapters…</source>
        <translation>导入章节文件夹…</translation>
    </message>
    <message>
        <source>Import more chapters…</source>
        <translation>导入更多章节…</translation>
    </message>
    <message>
        <source>Import a bible…</source>
        <translation>导入设定集…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the bible as JSON…</source>
        <translation>把设定集导出为 JSON…</translation>
    </message>
    <message>
        <source>Export the cast as CSV…</source>
        <translation>把设定导出为 CSV…</translation>
    </message>
    <message>
        <source>Copy for publishing</source>
        <translation>复制本章用于发布</translation>
    </message>
    <message>
        <source>Open a sample story</source>
        <translation>打开示例作品</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Text, Markdown or Word, from a file.</source>
        <translation>从文本、Markdown 或 Word 文件导入。</translation>
    </message>
    <message>
        <source>A short story with a few slips to find.</source>
        <translation>一个藏着几处穿帮的短篇。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>TrashDialog</name>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>没有内容。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete from the trash</source>
        <translation>从回收站删除</translation>
    </message>
</context>
<context>
    <name>ValueDialog</name>
    <message>
        <source>Set a value</source>
        <translation>设定状态</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>From this sentence on</source>
        <translation>从这句起</translation>
    </message>
    <message>
        <source>From the opening of the book</source>
        <translation>从全书开篇起</translation>
    </message>
    <message>
        <source>Lock it: nothing may change this</source>
        <translation>锁定：不允许改变</translation>
    </message>
    <message>
        <source>Who or what</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>When</source>
        <translation>生效</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Struck-out text has been removed since that version, and green text has been added.</source>
        <translation>带删除线的文字是那个版本之后删去的，绿色的是新增的。</translation>
    </message>
    <message>
        <source>Chapter history</source>
        <translation>章节历史</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>恢复这个版本</translation>
    </message>
    <message>
        <source>Earlier versions appear here as you write.</source>
        <translation>随着写作，较早的版本会出现在这里。</translation>
    </message>
    <message>
        <source>Before “{command}”</source>
        <translation>“{command}”之前</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>{count} 字</translation>
    </message>
</context>
<context>
    <name>ViewModes</name>
    <message>
        <source>Left panel</source>
        <translation>左侧面板</translation>
    </message>
    <message>
        <source>Bottom panel</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Right panel</source>
        <translation>右侧面板</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>切换到下一个面板</translation>
    </message>
    <message>
        <source>Focus mode</source>
        <translation>专注模式</translation>
    </message>
    <message>
        <source>Typewriter mode</source>
        <translation>打字机模式</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Press Esc to leave focus mode.</source>
        <translation>按 Esc 退出专注模式。</translation>
    </message>
</context>
<context>
    <name>Violations</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>下一处问题</translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation>上一处问题</translation>
    </message>
    <message>
        <source>Mark all as seen</source>
        <translation>全部标为已读</translation>
    </message>
    <message>
        <source>Apply the best fix</source>
        <translation>应用最佳修正</translation>
    </message>
    <message>
        <source>Fix all safe…</source>
        <translation>修正所有安全项…</translation>
    </message>
    <message>
        <source>Symbolic check of fixes</source>
        <translation>对修正做符号检查</translation>
    </message>
    <message>
        <source>Semantic check of fixes</source>
        <translation>对修正做语义检查</translation>
    </message>
    <message>
        <source>Rejected fixes…</source>
        <translation>被否决的修正…</translation>
    </message>
    <message>
        <source>Rejected fixes</source>
        <translation>被否决的修正</translation>
    </message>
    <message>
        <source>Fixes that failed a check, and why.</source>
        <translation>未通过检查的修正及其原因。</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>目前没有。</translation>
    </message>
    <message>
        <source>Checking fixes…</source>
        <translation>正在验证修正…</translation>
    </message>
    <message>
        <source>Go to the earlier passage</source>
        <translation>跳到前文</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>ViolationsPanel</name>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Whole book</source>
        <translation>全书</translation>
    </message>
    <message>
        <source>This chapter</source>
        <translation>本章</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Only new</source>
        <translation>只看新的</translation>
    </message>
    <message>
        <source>Hides what was already there, and published chapters</source>
        <translation>隐藏原有的问题和已发布章节里的问题</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>There are no findings to go to.</source>
        <translation>没有可跳转的问题。</translation>
    </message>
    <message>
        <source>The findings are marked as seen. “Only new” hides them.</source>
        <translation>这些问题已标为已读。勾选“只看新的”即可隐藏它们。</translation>
    </message>
    <message>
        <source>Nobody is in the cast yet. As you write, confirm the new names in the State panel.</source>
        <translation>设定中还没有人物。写作时，请在“状态”面板里确认新出现的名字。</translation>
    </message>
    <message>
        <source>Nothing to report here.</source>
        <translation>这里没有问题。</translation>
    </message>
    <message>
        <source>Reading the story…</source>
        <translation>正在通读故事…</translation>
    </message>
</context>
<context>
    <name>_TaskProgress</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
