"""Whether each decision uses only what was known when it was taken."""
