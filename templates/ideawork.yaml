# Settings for this workspace.

# auto:  show a model's evaluation while it is current, otherwise use the local judge
# local: always use the local judge
judge: auto
