"""The cards on the table and on every board: where each lies, and how it is drawn and moved."""
