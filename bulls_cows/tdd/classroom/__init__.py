"""Read a class's hand-ins, mark them, and write the report. docs/teaching.md is its manual."""
