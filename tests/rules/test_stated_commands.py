"""What is stated is true: each command, option and link in the docs exists, and each command is in the docs."""

import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
import typer
from msgspec import inspect, structs

from protocol import requests
from protocol._client import encode, require_sendable
from protocol._server import BadRequest, decode_request
from table_games import Refused
from tests.rules.samples import REQUESTS, largest, name_of

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SCRIPTS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["scripts"]
OPTION = r"(?<![\w-])--[a-z][\w-]*"


@pytest.fixture(scope="module")
def programs():
    places = {name: place.split(":") for name, place in SCRIPTS.items()}
    return {name: typer.main.get_command(getattr(import_module(module), app)) for name, (module, app) in places.items()}


def code_in(page):
    """Each line of a page's code blocks, and each of its code spans."""
    parts = page.read_text(encoding="utf-8").split("```")
    for block in parts[1::2]:
        yield from block.replace("\\\n", " ").splitlines()
    for prose in parts[::2]:
        yield from (" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose))


def options_of(command):
    return {"--help"} | {name for each in command.params for name in (*each.opts, *each.secondary_opts)}


def every_command(command, words):
    yield words, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from every_command(inner, (*words, name))


def mistakes_in(code, programs):
    for found in re.finditer(rf"(?<![\w.-])({'|'.join(programs)})((?: +[^\s#|;&>]+)*)", code):
        command = programs[found[1]]
        options = options_of(command)
        words = found[2].split()
        while words and hasattr(command, "commands") and re.fullmatch(r"[a-z][a-z-]*", words[0]):
            if not (command := command.commands.get(words.pop(0))):
                yield f"no such command: {found[0]}"
                break
            options |= options_of(command)
        else:
            yield from (f"no {name}: {found[0]}" for name in re.findall(OPTION, found[2]) if name not in options)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_on_a_page_exists(programs, page):
    commands = [command for program in programs.values() for _, command in every_command(program, ())]
    of_the_plugin = re.findall(OPTION, (ROOT / "hw_sim/_pytest_plugin.py").read_text(encoding="utf-8"))
    anywhere = set(of_the_plugin).union(*map(options_of, commands))
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(encoding="utf-8"), re.MULTILINE)
    mistakes = []
    for code in code_in(page):
        mistakes += mistakes_in(code, programs)
        if code.startswith("--"):
            mistakes += (f"no command has {name}" for name in re.findall(OPTION, code) if name not in anywhere)
        if (made := re.match(r"make ([a-z][\w-]*)", code)) and made[1] not in targets:
            mistakes.append(f"no such target: {code}")
    assert mistakes == []


def test_the_check_finds_a_wrong_command_and_a_wrong_option(programs):
    assert not list(mistakes_in("dealer-station recall --round 4 --page a.html  # or --what", programs))
    assert len(list(mistakes_in("dealer-station remember; hw-sim chaos [--seeds S]", programs))) == 2


def test_every_command_is_on_some_page(programs):
    code = [each for page in PAGES for each in code_in(page)]
    missing = []
    for name, program in programs.items():
        for words, command in every_command(program, (name,)):
            is_named = any(" ".join(words) in each or each.split()[:1] == [words[-1]] for each in code)
            missing += [] if is_named or command.hidden else [" ".join(words)]
    assert missing == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_on_a_page_leads_somewhere(page):
    broken = []
    for name, anchor in re.findall(r"]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
        if not target.exists() or (anchor and anchor not in anchors):
            broken.append(f"{name}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("kind", REQUESTS, ids=name_of)
def test_text_that_is_too_long_or_is_no_text_is_refused_in_a_persons_words(kind):
    for field in inspect.type_info(kind).fields:
        if isinstance(field.type, inspect.StrType):
            most = field.type.max_length
            body = structs.replace(largest(kind), **{field.name: "x" * (most + 1)})
            with pytest.raises(BadRequest, match=f"is too long; the most is {most} characters"):
                decode_request(encode(requests.Request(1, "long", body)))
            for typed, why in (("x" * 100_000, f"the most is {most} characters"), ("caf\udce9", "not valid text")):
                with pytest.raises(Refused, match=why):
                    require_sendable(structs.replace(body, **{field.name: typed}), None, None)
