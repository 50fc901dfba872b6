"""The function that serves the web client. It needs no library but the standard one, and reads no table."""
