"""Files to models and back, one module a format. `loading.load` picks the format."""
