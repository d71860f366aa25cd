"""One file per kind of fact, each defining `extract(page)`, which yields claims."""
