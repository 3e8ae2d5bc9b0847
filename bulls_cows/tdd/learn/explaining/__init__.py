"""Put a check into words: the evidence always, and advice where the cause is certain."""
