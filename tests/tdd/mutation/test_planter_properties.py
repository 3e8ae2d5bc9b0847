"""What holds for every mutant, of made-up programs and of our own source."""

import ast
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bulls_cows
from bulls_cows.tdd.mutation.planter import plant

ATOMS = ("a", "b", "a.size", "0", "1", "2.5", "True", "None", "''", "'é'", "'no'", "f'{a:.2f}'")
EXPRESSIONS = (
    *("({} + {})", "({} // {})", "({} ** {})", "({} < {})", "({} not in {})", "({} == {})"),
    *("({} and {})", "({} or {} or {})", "(not {})", "(-{})", "({} if {} else {})"),
    *("[{}, {}]", "[\n{},  # a + b\n{},\n]", "({}, {})", "{{{}: {}, {}: {}}}"),
    *("[{} for a in b if {}]", "min({}, {})", "abs({})", "sorted({})", "round({}, {})"),
    *("f({}, b={})", "({}).strip()", "re.match('^a[bc]+(d|e)', {})"),
)
STATEMENTS = (
    *("return {}", "a = {}", "a += {}", "a.size = {}", "print({})", "raise Refusal({})"),
    *("if {}:\n    return {}", "if {}:\n    f()\nelif {}:\n    g()\nelse:\n    b -= {}"),
    *("while {}:\n    if {}: continue\n    break", "for a, b in {}:\n    yield {}"),
    "match {}:\n    case 1 | 2: f()\n    case b if {}: g()",
)
PACKAGE = Path(bulls_cows.__file__).parent


@st.composite
def fill_in(draw, forms, fillings):
    form = draw(st.sampled_from(forms))
    return form.format(*(draw(fillings) for _ in range(form.count("{}"))))


atoms = st.sampled_from(ATOMS)
# Either half of `not (not a)` can be left out, to the same effect. Nobody writes that.
expressions = atoms | fill_in(EXPRESSIONS, atoms | fill_in(EXPRESSIONS, atoms)).filter(
    lambda text: not text.startswith(("(not (not ", "(-(-", "abs(abs("))
)
programs = st.lists(fill_in(STATEMENTS, expressions), min_size=1, max_size=2).map(
    lambda body: "\n".join(["def f(a, b=1):", *body]).replace("\n", "\n    ").encode()
)


def list_mutated(source):
    return [mutant.edit.apply(source) for mutant in plant("a.py", source)]


def list_own_parts(source):
    """Return what each statement says, without the statements that it holds."""
    nodes = list(ast.walk(ast.parse(source)))
    for node in nodes:
        for field in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, [])
    return [ast.dump(node) for node in nodes if isinstance(node, ast.stmt)]


def count_changed_statements(source, mutated):
    pairs = zip(list_own_parts(source), list_own_parts(mutated), strict=True)
    return sum(right != wrong for right, wrong in pairs)


def compiles(source):
    try:
        compile(source, "a.py", "exec")
    except SyntaxError:
        return False
    return True


def find_faulty(source):
    """Return the mutants that break a rule, each with that rule."""
    seen = set()
    for mutated in list_mutated(source):
        if not compiles(mutated):
            yield "It does not compile.", mutated
        elif count_changed_statements(source, mutated) != 1:
            yield "It does not differ in one statement.", mutated
        elif (meaning := ast.dump(ast.parse(mutated))) in seen:
            yield "It equals another.", mutated
        else:
            seen.add(meaning)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@given(programs)
def test_each_mutant_compiles_differs_in_one_statement_and_equals_no_other(source):
    assert list(find_faulty(source)) == []


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(PACKAGE.glob("[!_]*.py")), ids=lambda path: path.name)
def test_the_same_holds_for_our_own_core(path):
    assert list(find_faulty(path.read_bytes())) == []
