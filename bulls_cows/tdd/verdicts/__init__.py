"""What `learn` and `kata` both say and do: lights, slips, evidence, and the watch loop."""
