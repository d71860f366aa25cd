"""The Storygate window."""
