"""The real keyboard and screen: line editing, pipes, colour and tables."""
