"""Storygate: continuity checking for serial fiction."""
