"""Reads and drives the inspector and the violations panel."""

from PySide6.QtCore import QUrl

from storygate.story.findings import Finding, Severity
from storygate_ui.inspector.panel import Inspector
from storygate_ui.violations.panel import ViolationsPanel


def pick(box, text):
    assert box.findText(text) >= 0, f"{text!r} is not among {[box.itemText(row) for row in range(box.count())]}"
    box.setCurrentIndex(box.findText(text))


def follow(card, text):
    card.anchorClicked.emit(QUrl(f"link:{[label for label, _ in card.links].index(text)}"))


def findings(window):
    return [finding for finding in window.session.report.findings if finding.severity is not Severity.HINT]


def listed(window):
    rows = window.findChild(ViolationsPanel).model.rows
    return [window.session.report.story.book.quote(row.span) for row in rows if isinstance(row, Finding)]


def underlined(window):
    return [
        each.cursor.selectedText() for each in window.editor.extraSelections() if each.format.underlineColor().isValid()
    ]


def cast_listed(window):
    """Each name in the inspector with its state at the cursor."""
    inspector = window.findChild(Inspector)
    inspector.show_state()
    model = inspector.model
    return {model.index(row, 0).data(): model.index(row, 1).data() for row in range(model.rowCount())}
