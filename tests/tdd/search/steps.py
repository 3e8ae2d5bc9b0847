"""Short ways to write a script by hand, and to read one."""

from dataclasses import replace

from bulls_cows.tdd.search.inside.scripts import ScriptStep, Variable

V0, V1, V2 = map(Variable, range(3))


def call(name, on=None, **arguments):
    """call("add", V0, price=3) is the step v0.add(3), whose parameter is called price."""
    form = f"{name}({', '.join('{}' for _ in arguments)})"
    if on:
        return ScriptStep(0, f"{{}}.{form}", (on, *arguments.values()), ("", *arguments), name)
    return ScriptStep(0, form, tuple(arguments.values()), tuple(arguments), name)


def given(**argument):
    """A list that a test hands to the code has a step of its own."""
    return ScriptStep(0, "{}", tuple(argument.values()), tuple(argument))


def as_script(*steps):
    return tuple(replace(step, number=number) for number, step in enumerate(steps))


def show(script):
    return "; ".join(step.expression for step in script)
