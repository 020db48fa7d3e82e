"""Whether parameters agree with their ranges, their distributions and their uses."""
