"""Work out which secrets still fit, and what to guess next. Nothing here reads or prints."""
