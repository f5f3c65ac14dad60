"""Tables in users' files, read and written a batch of rows at a time."""
