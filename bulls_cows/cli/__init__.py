"""The command line: arguments, and the one place that wires everything together."""
