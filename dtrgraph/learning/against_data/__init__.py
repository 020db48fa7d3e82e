"""A hand-drawn model against patient rows: its stated figures beside the observed ones."""
