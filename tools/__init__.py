"""Scripts that build and measure the book. They are not part of the library."""
