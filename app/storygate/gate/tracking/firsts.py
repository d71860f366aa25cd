"""What each character has already done for the first time."""

from storygate.gate.registry import Tracker
from storygate.gate.tracking.keeping import keep_first
from storygate.story.times import FIRST

TRACKERS = (Tracker((FIRST,), keep_first),)
