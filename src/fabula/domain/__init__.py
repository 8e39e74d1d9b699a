"""What the user declares, and its YAML and PDDL files."""
