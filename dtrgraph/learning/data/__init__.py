"""From a study's table to arrays: typed columns, who faced each decision, and what is wrong."""
