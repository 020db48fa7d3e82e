"""Whether each chance node holds a probability distribution."""
