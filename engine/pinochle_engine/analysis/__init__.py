"""Looking back: matches between computers, and reviews of decisions."""
