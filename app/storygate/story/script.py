"""What claims about a script's own layout are called."""

SCENE_NUMBER = "_scene_number"
"""The slot is the number. The detail is the number that would follow the scene before, if that one is free."""
