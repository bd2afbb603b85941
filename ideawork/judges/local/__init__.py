"""The embedded judge: labelled facts, a trained reader for prose, and code for numbers."""
