"""A learned rule as people read it: contrasts, cut-points, sentences and curves."""
