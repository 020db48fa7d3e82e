"""Rules for models: trees, transition tables and graphs built by hand."""
