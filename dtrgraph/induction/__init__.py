"""Backward induction and forward evaluation on a graph."""
