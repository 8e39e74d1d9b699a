"""What is there to rebuild the two papers' tables: their features, searches, constraints and votes."""
