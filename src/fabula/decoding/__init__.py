"""Readings to the best sequence of events and states."""
