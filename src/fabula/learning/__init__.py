"""The ways to fit weights, and evaluation."""
