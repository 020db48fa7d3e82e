"""Whether the graph is a decision problem at all."""
