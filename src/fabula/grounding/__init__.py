"""Cues, a domain and a state to scored readings."""
