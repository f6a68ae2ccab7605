"""Shiesta in words."""
