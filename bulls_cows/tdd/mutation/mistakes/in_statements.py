"""Mistakes in a statement as a whole: a step or a case left out, or a wrong result."""

import ast
from collections.abc import Iterator

from bulls_cows.tdd.mutation.mistakes.change import Change, Mistake, Source, get_callee
from bulls_cows.tdd.mutation.mistakes.in_calls import ONLY_FOR_SHOW
from bulls_cows.tdd.mutation.mistakes.in_expressions import change_sign, is_no_number
from bulls_cows.tdd.mutation.statements import Statement

YES_OR_NO = ("any", "all", "bool", "isinstance", "startswith", "endswith")


def change_statement(statement: Statement, source: Source) -> Iterator[Change]:
    node = statement.node
    if _can_be_left_out(statement, source):
        yield source.replace(Mistake.STEP, node, "pass")
    match node:
        case ast.If(test, _, orelse):
            yield from _change_condition(test, source, has_else=bool(orelse))
        case ast.Return(ast.expr() as value):
            constants = _list_wrong_results(value)
            yield from (source.replace(Mistake.RESULT, value, constant) for constant in constants)
        case ast.Continue():
            yield source.replace(Mistake.OPPOSITE, node, "break")
        case ast.AugAssign(target, operator, value):
            if isinstance(operator, ast.Add) and _may_add_up(node, source):
                yield from source.swap_sign(Mistake.OPERATOR, target, value, "+=", "=")
            if not is_no_number(value):
                yield from change_sign(operator, target, value, source)
        case ast.Assign([target], ast.Name() | ast.BinOp() as value) if _overwrites(statement):
            yield from source.swap_sign(Mistake.OPERATOR, target, value, "=", "+=")
        case ast.Match(_, cases):
            for case in cases:
                yield from _change_case(case, source)
        case ast.Try(_, handlers):
            for handler in handlers:
                errors = handler.type.elts if isinstance(handler.type, ast.Tuple) else []
                for error in errors if len(errors) > 1 else ():
                    yield from source.leave_out(Mistake.GUARD, error, error)
        case ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef():
            for decorator in node.decorator_list:
                yield from _change_options(decorator, source)


def _change_options(decorator: ast.expr, source: Source) -> Iterator[Change]:
    """Turn round each option such as `frozen=True`."""
    for option in decorator.keywords if isinstance(decorator, ast.Call) else ():
        match option.value:
            case ast.Constant(bool(is_on)) if option.arg not in ONLY_FOR_SHOW:
                yield source.replace(Mistake.OPPOSITE, option.value, str(not is_on))


def _can_be_left_out(statement: Statement, source: Source) -> bool:
    """To leave out all that an `if` does would be the same as to leave out the `if`."""
    node = statement.node
    parent = source.parents[node]
    if isinstance(parent, ast.If) and parent.body == [node] and not parent.orelse:
        return False
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("super")), "__init__"), [], [])):
            return False
        case ast.Assign([ast.Attribute() | ast.Subscript()]) | ast.Break() | ast.Raise():
            return True
        case ast.Expr(ast.Call() | ast.Await() | ast.Yield() | ast.YieldFrom()):
            return True
    return isinstance(node, ast.AugAssign | ast.Delete) or _overwrites(statement)


def _overwrites(statement: Statement) -> bool:
    """Return whether it assigns to what surely has a value already."""
    function = statement.function
    match statement.node:
        case ast.Assign([ast.Attribute()]) if function:
            return not function.name.endswith("init__")
        case ast.Assign([ast.Name(name)]) if function:
            earlier = [line for line in function.body if line.lineno < statement.node.lineno]
            targets = [line.targets[0] for line in earlier if isinstance(line, ast.Assign)]
            return name in [
                *map(ast.unparse, targets),
                *(argument.arg for argument in function.args.args),
            ]
    return False


def _may_add_up(node: ast.AugAssign, source: Source) -> bool:
    """The first `+=` after `total = 0` does the same as `=`, unless it is in a loop."""
    place: ast.AST = node
    while place in source.parents and not isinstance(place, ast.FunctionDef | ast.For | ast.While):
        place = source.parents[place]
    if not isinstance(node.target, ast.Name) or not isinstance(place, ast.FunctionDef):
        return True
    stores = [
        source.parents[name]
        for name in ast.walk(place)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
        if name.id == node.target.id and name.lineno < node.lineno
    ]
    match stores:
        case [ast.Assign(value=ast.Constant(0 | "") | ast.List([]))]:
            return False
    return True


def _change_condition(test: ast.expr, source: Source, *, has_else: bool) -> Iterator[Change]:
    if isinstance(test, ast.Constant):
        return
    if not has_else:
        yield source.replace(Mistake.GUARD, test, "False")
    if isinstance(test, ast.Name | ast.Call | ast.Attribute | ast.Subscript):
        yield source.replace(
            Mistake.OPPOSITE, test, f"not {source.quote(test)}" if has_else else "True"
        )


def _list_wrong_results(value: ast.expr) -> list[str]:
    match value:
        case ast.Constant():
            return []
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.BoolOp(values=[ast.Compare(), *_]):
            return ["True", "False"]
        case ast.Call() if get_callee(value) in YES_OR_NO:
            return ["True", "False"]
        case ast.BinOp() if not is_no_number(value):
            return ["0"]
        case ast.ListComp():
            return ["[]"]
    return ["None"]


def _change_case(case: ast.match_case, source: Source) -> Iterator[Change]:
    if case.guard:
        yield source.replace(Mistake.GUARD, case.guard, "False")
        yield source.replace(Mistake.GUARD, case.guard, "True")
    else:
        colon = source.text.index(b":", source.end(case.pattern))
        yield Change(Mistake.GUARD, colon, colon, " if False")
    if isinstance(case.pattern, ast.MatchOr):
        for dropped in case.pattern.patterns:
            rest = [
                source.quote(pattern) for pattern in case.pattern.patterns if pattern is not dropped
            ]
            yield source.replace(Mistake.ENTRY, case.pattern, " | ".join(rest))
