"""The optional layer that asks the writer's own model about what rules cannot read."""
