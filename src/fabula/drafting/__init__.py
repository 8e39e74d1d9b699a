"""A cast from the chains of mentions in a text."""
