"""The mistakes that people make, each told as a change to one piece of a file's text."""
