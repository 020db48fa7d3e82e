"""Whether the figures, quoted or computed, follow from the model."""
