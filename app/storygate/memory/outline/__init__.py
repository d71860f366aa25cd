"""Planned chapters, their place in time, and what each depends on."""

from storygate.memory.outline.plans import plan_text

__all__ = ["plan_text"]
