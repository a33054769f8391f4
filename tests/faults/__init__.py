"""Kills the program and fails its writes, and then looks at what the file holds."""
