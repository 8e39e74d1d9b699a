"""Searches for a frame's best readings. All maximise the network's joint probability, and respect exclusions."""
