"""Judges turn questions into answers, and know nothing of scores."""
