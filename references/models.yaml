# Which models do what, and what they cost. Prices are US dollars, as listed in December 2026.

judge: claude-sonnet-5-6
summary: claude-opus-5-6
routing: claude-haiku-5-5

# For a million tokens. Writing to the prompt cache costs 1.25 times the input price. The price
# of reading from it is that of the 5.5 models, since none is published for 5.6.
prices:
  claude-sonnet-5-6: {input: 2, output: 10, cached: 0.20}
  claude-sonnet-5-5: {input: 2, output: 10, cached: 0.20}
  claude-opus-5-6: {input: 4, output: 20, cached: 0.20}
  claude-opus-5-5: {input: 4, output: 20, cached: 0.20}
  claude-haiku-5-5: {input: 0.10, output: 0.50, cached: 0.10}

# For one search.
searches: {claude: 0.01, exa: 0.007}
