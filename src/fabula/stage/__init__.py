"""Events and states to an animation."""
