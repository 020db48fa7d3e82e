"""Whether enough patients stand behind each comparison."""
