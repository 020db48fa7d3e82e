"""Whether each reward counts once, and in the right direction."""
