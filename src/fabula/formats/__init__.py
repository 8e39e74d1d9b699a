"""Events and cues in and out."""
