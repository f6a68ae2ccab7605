"""The rules of Shiesta."""
