"""SWAP! in words."""
