"""A fit as a graph, to be solved, drawn and reported like any other model."""
