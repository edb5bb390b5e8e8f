"""The cards on the felt, for the table and the review: where each lies, and how it is drawn and moved."""
