"""Calling a model: the transports, and the retries, cache and budget around them."""
