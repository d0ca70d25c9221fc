import inspect

import pytest

import table_games

DOCUMENTED = [name for name in table_games.__all__ if name not in ("Card", "Event")]  # those two are type aliases


@pytest.mark.parametrize("name", DOCUMENTED)
def test_every_public_class_method_and_function_has_a_docstring(name):
    thing = getattr(table_games, name)
    members = {
        f"{name}.{key}": member
        for key, member in vars(thing).items()
        if not key.startswith("_") and (inspect.isfunction(member) or isinstance(member, property))
    }
    assert [key for key, member in {name: thing, **members}.items() if not member.__doc__] == []
