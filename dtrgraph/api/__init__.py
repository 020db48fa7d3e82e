"""The Python entry points, which `dtrgraph` exports. They hold no logic of their own."""
