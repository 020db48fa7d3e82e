"""Telling versions of a model apart: content hashes, stable node keys, and what changed."""
