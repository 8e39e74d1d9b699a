"""English questions and formal queries, answered from the states and events of a story."""
