"""What is done with items, in any language."""
