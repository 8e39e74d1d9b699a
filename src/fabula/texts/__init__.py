"""Files to sentences of words, with exact offsets. No model."""
