"""Mark a class. docs/teaching.md is the manual.

The stages are these. `split` shares out a download among the pupils, and `collect` reads the files
of one. `layout` finds a lesson's code and tests among them, `marking` marks those, and `doubt`
tells whether the mark is sure. `rows` makes the pupil's row, which `summary`, `export`, `feedback`
and `gradebook` each put out in their way.
"""
