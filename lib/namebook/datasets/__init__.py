"""Pinned outside files, one fetcher, and a reader for each corpus."""
