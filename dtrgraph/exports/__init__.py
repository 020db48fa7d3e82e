"""A model in other formats, one module a format."""
