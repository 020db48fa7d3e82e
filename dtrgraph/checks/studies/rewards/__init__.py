"""Whether each outcome counts once."""
