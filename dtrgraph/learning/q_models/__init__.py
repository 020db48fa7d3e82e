"""The models of a stage's Q-function. Each fits a batch of row weights at once."""
