"""The list of volumes and chapters."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QSize, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QHeaderView, QTreeView

from storygate.manuscript.binder import gathered
from storygate_ui.binder.model import CHAPTER, BinderModel
from storygate_ui.session import Session


class BinderTree(QTreeView):
    def __init__(self, session: Session, model: BinderModel) -> None:
        super().__init__(headerHidden=True, uniformRowHeights=True, indentation=14, allColumnsShowFocus=True)
        self.setObjectName("binder")
        self.setAccessibleName(self.tr("Chapters"))
        self._session = session
        self._model = model
        self._following = False
        self._collapsed: set[str] = set()
        self.setModel(model)
        self.setIconSize(QSize(14, 14))
        self.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setDragDropMode(QTreeView.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(10)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, widest in ((1, "88"), (2, "88,888")):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(widest) + 12)
        self.selectionModel().currentRowChanged.connect(self._open)
        self.clicked.connect(lambda: session.revealed.emit() if not session.editor.isVisible() else None)
        self.activated.connect(lambda index: session.revealed.emit() if _chapter_at(index) else None)
        self.collapsed.connect(lambda index: self._collapsed.add(index.data()))
        self.expanded.connect(lambda index: self._collapsed.discard(index.data()))
        session.opened.connect(self._collapsed.clear)
        session.story_changed.connect(self.refresh)
        session.chapter_changed.connect(self._follow)

    def chosen(self) -> list[str]:
        """The selected chapters in order, or else the open one."""
        rows = self.selectionModel().selectedRows()
        ids = {chapter for row in rows for chapter in self._model.chapters_under(row)} or {self._session.chapter}
        return [chapter for chapter in self._session.story.book.positions if chapter in ids]

    def refresh(self) -> None:
        scrolled, self._following = self.verticalScrollBar().value(), True
        rebuilt = self._model.refresh()
        self._following = False
        if rebuilt:
            tops = (self._model.index(row, 0) for row in range(self._model.rowCount()))
            volumes = [top for top in tops if self._model.hasChildren(top)]
            self.setRootIsDecorated(bool(volumes))
            for volume in volumes:
                self.setFirstColumnSpanned(volume.row(), QModelIndex(), True)
                self.setExpanded(volume, volume.data() not in self._collapsed)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            self._follow()

    def dropEvent(self, event: QDropEvent) -> None:
        point = event.position().toPoint()
        target = self.indexAt(point)
        self.move_chosen(target, after=not target.isValid() or point.y() > self.visualRect(target).center().y())
        # The story has moved them: Qt must not also remove the rows that were dragged.
        event.setDropAction(Qt.DropAction.IgnoreAction)
        event.ignore()
        self.stopAutoScroll()
        self.setState(QTreeView.State.NoState)

    def move_chosen(self, target: QModelIndex, *, after: bool) -> None:
        """Chapters join the volume that they land in. Whole volumes stay volumes, and land between others."""
        story = self._session.story
        whole_volumes = any(not _chapter_at(row) for row in self.selectionModel().selectedRows())
        if whole_volumes and target.parent().isValid():
            target = target.parent()
        under = self._model.chapters_under(target) or [story.book.chapters[-1].id]
        after = after and (whole_volumes or not target.isValid() or bool(_chapter_at(target)))
        beside = story.book.chapter(under[-1] if after else under[0])
        index = story.book.positions[beside.id] + after
        moved = gathered(story, self.chosen(), index, None if whole_volumes else beside.volume)
        if moved.book != story.book:
            self._session.replace(moved, self.tr("Move chapters"))

    def _open(self, index: QModelIndex) -> None:
        if not self._following and (chapter := _chapter_at(index)):
            self._session.open_chapter(chapter)

    def _follow(self) -> None:
        if _chapter_at(self.currentIndex()) != self._session.chapter:
            index, flags = self._model.index_of(self._session.chapter), QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
            self.scrollTo(index)


def _chapter_at(index: QModelIndex) -> str:
    return index.siblingAtColumn(0).data(CHAPTER) or ""
