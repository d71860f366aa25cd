"""The book at a glance: lanes across chapters, ledger charts and the continuity report."""
