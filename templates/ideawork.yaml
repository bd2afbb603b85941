# Settings for this workspace. Keys, addresses and programs never go here; see `idea setup`.

# auto is claude when ANTHROPIC_API_KEY is set, and otherwise local.
judge: auto

# The most that one run may spend, in US dollars.
budget: 5

# models:
#   judge: claude-sonnet-5-6
#   summary: claude-opus-5-6
