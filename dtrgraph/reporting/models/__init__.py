"""The sections that a tree or a table of transitions adds to a report."""
