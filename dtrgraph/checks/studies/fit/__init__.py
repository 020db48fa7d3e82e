"""Whether the fitted models and their values hold up."""
