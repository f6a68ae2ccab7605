"""Crazy Eights in words."""
