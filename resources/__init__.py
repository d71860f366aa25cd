"""Lexicons, prompts, translations, icons and sample stories."""
