"""Workers, Dask and the journal: running many texts, and going on after an interruption."""
