"""Score a startup idea on the evidence in its own documents."""
