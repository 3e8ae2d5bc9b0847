"""Mutation testing: plant bugs in some code, and see whether its tests notice.

What the screen calls a bug, the code calls a mutant. `planter` makes the mutants, from the kinds in
`mistakes`. `baseline` runs the tests on the unchanged code, and `selection` then tries each mutant,
by way of `hunt`.
"""
