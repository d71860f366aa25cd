"""Each chapter's memory, what to know before writing, and the view across chapters."""
