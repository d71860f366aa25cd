"""Whom English pronouns, descriptions and speeches belong to."""
