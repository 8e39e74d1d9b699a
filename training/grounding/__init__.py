"""Rebuilds the shipped model and the matcher."""
