"""This text is appended to a solution, to make it go wrong on just one kind of input."""


def _go_wrong(function, parameters, is_of_the_kind):  # type: ignore[no-untyped-def]
    import functools
    import inspect

    signature = inspect.signature(function)

    @functools.wraps(function)
    def wrong(*arguments, **options):  # type: ignore[no-untyped-def]
        try:
            given = signature.bind(*arguments, **options).arguments
            is_hit = is_of_the_kind(*(given[name] for name in parameters))
        except (TypeError, LookupError, ValueError, AttributeError):
            is_hit = False
        if not is_hit:
            return function(*arguments, **options)
        try:
            result = function(*arguments, **options)
        except Exception:
            return None
        if result is None:
            raise RuntimeError("This bug goes wrong on one kind of input.")
        if isinstance(result, bool):
            return not result
        return None if result else "wrong"

    return wrong


def _spoil(function, parameter):  # type: ignore[no-untyped-def]
    import copy
    import functools
    import inspect

    signature = inspect.signature(function)

    @functools.wraps(function)
    def wrong(*arguments, **options):  # type: ignore[no-untyped-def]
        result = function(*arguments, **options)
        given = signature.bind(*arguments, **options).arguments.get(parameter)
        if isinstance(given, list | dict | set):
            result = copy.copy(result) if result is given else result
            given.clear()
        return result

    return wrong
