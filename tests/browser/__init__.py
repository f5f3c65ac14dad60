"""A package, so that one browser serves all these tests, and closes after them."""
