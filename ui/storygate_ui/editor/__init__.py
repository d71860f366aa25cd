"""The page that the writer types on."""
