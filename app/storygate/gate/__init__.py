"""Replays claims in order against the state that the earlier ones left."""
