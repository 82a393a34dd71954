"""The plots: what each one shows, and how it is drawn."""
