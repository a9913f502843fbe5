"""SCHNAP: the title, the table and the evening in progress."""
