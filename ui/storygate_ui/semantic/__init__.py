"""The model: its settings, its reviews and its drafts."""
