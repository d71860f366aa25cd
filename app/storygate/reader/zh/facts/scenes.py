"""Where scenes begin."""

from storygate.reader.scenes import scene_claims

extract = scene_claims
