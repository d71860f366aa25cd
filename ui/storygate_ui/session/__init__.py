"""The open story, and the one way to change it. Use it from the UI thread only.

Reading:  `story` (immutable, with all that has been typed), `report` (the latest check, or None), `chapter` (the open
          chapter's id, or ""), `selection()`. A report's spans refer to `report.story`, which may be older than
          `story`: `present(span)` carries one to the present text and `in_report(span)` carries one back.
Changing: `apply(change, label)` or `replace(story, label)`, each one undo step. Saving and checking follow.
Working:  `work.run_job` on the checker's thread, `work.run_long` on a thread of its own with progress and Cancel.
"""

from storygate_ui.session.session import Session

__all__ = ["Session"]
