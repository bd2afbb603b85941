"""Types, quote checking, scoring and next steps. Nothing here does I/O."""
