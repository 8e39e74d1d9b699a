"""Asks the language model of a user who has one, and turns its replies into advice for the decoder."""
