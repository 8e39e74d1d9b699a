"""Turns narrative text into the actions of your own world."""
