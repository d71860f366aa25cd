"""What the readers of both languages share."""
