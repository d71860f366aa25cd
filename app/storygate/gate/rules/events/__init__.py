"""R1 to R9 as they apply to hand-built events, which must say what they do."""
