"""The day's deals, and the result codes that friends exchange."""
