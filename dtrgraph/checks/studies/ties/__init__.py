"""Whether the data can tell the best action from the next."""
