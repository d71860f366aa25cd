"""Completing and renaming the names in the cast."""
