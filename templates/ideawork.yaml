# Settings for this workspace. Keys, addresses and programs never go here; see `idea setup`.

# auto is claude when ANTHROPIC_API_KEY is set, and otherwise local.
judge: auto

# The most that one run may spend, in US dollars.
budget: 5

# Commit the idea's folder and founder.md after each evaluation. Nothing is ever pushed.
commit: true

# models:
#   judge: claude-sonnet-5-6
#   summary: claude-opus-5-6
#   routing: claude-haiku-5-5
