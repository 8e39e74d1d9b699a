"""Text to cues: sentences, roles, mentions, speech and what really happens."""
