"""`namebook.train`: from a user's labelled list to a predictor. It needs no `book` extra."""
