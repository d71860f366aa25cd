"""The gate as a Python API: a canonical state, and events or a draft to check against it."""
