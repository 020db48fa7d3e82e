"""Whether the probabilities of each variable depend on what the model says they do."""
