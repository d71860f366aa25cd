"""Where people are, in any language."""
