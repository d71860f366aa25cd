"""What opens and closes a thread of the plot."""

CLUE = "clue"
"""Something planted for later. It has no subject; the value is its wording, the detail the item in it."""
PROMISE_KEPT = "_promise_kept"
"""The subject does what they promised. In the state, the slot is that promise's."""
