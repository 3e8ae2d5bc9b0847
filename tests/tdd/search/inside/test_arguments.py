import ast
import sys

from bulls_cows.tdd.search.inside.arguments import ArgumentNoter, add_literal_arguments
from bulls_cows.tdd.search.inside.members import list_members
from bulls_cows.tdd.search.inside.naming import Namer

CODE = """
class Jar:
    def __init__(self, size): pass
def fill(jar, sweets): pass
def main(): fill(Jar(3), sweets=["mint"])
"""


def test_a_call_shows_its_plain_values_and_the_classes_of_its_objects(lab):
    shop = lab.load(CODE)
    noted = {}
    noter = ArgumentNoter(noted)

    sys.setprofile(lambda frame, event, _: event == "call" and noter.note(frame))
    shop.main()
    sys.setprofile(None)

    assert noted == {
        "Jar.size": ["3"],
        "fill.jar": ["Name(source='Jar')"],
        "fill.sweets": ["['mint']"],
    }


def test_a_call_that_never_runs_shows_its_literals(lab):
    members = list(list_members(lab.load(CODE), Namer({})))

    arguments = add_literal_arguments({}, [ast.parse(CODE)], members)

    assert arguments == {"Jar.size": [3], "fill.sweets": [["mint"]]}
