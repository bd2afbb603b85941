"""Everything on disk: workspaces, documents, rubrics, reports, the cache and git."""
