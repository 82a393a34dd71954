"""A table in each file format. Each module escapes the users' text for its own."""
