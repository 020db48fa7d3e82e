"""How good a regime is: prespecified ones three ways, and the learned rule on held-out data."""
