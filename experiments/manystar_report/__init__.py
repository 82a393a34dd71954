"""Turns the rows of `manystar bench` into tables, plots and one HTML page."""
