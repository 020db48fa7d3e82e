"""Whether each decision uses what is known by then, all of it and nothing else."""
