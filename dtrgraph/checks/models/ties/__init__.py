"""Whether the best action is clearly the best."""
