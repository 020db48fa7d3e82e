"""The audit. Each rule has a file, in the folder of its area under `models` or `studies`."""
