"""What the Sphinx extension and the MkDocs plugin share: a block's options, and its result."""
