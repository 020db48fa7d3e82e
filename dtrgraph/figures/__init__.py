"""Tree diagrams and charts."""
