"""States, progression, rules, gap search and formal queries."""
