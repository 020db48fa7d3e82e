"""Jinja2 templates and other files that reports and starter models are made from."""
