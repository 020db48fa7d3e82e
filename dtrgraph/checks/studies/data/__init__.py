"""Whether the table holds what the analysis needs."""
