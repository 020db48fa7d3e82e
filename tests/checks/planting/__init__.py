"""The fault-planting study: clean models, faults to plant in them, and the tally."""
