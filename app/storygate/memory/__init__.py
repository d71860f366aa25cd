"""What the story has established, in a form that a writer can read back."""
