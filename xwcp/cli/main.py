"""The ``xwcp`` command: it finds the subcommand, and turns errors into messages and statuses."""

import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

import xwcp
from xwcp.cli import commands
from xwcp.cli.console import EXIT_BAD_INPUT, EXIT_INTERRUPTED, EXIT_NO_RESULT, print_json, say
from xwcp.cli.groups import with_groups_flattened
from xwcp.core.errors import InputError, NoPuzzleError, XwcpError


def _print_version(asked: bool) -> None:
    if asked:
        print(f"xwcp {xwcp.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Make crosswords from your own words and clues, fill block grids, and more.

    \b
    Example:
      xwcp make --example -o example.pdf
    """


def _build_app(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    app.callback()(_root)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [arguments[0]] if arguments and arguments[0] in names else names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        app.command(name)(with_groups_flattened(module.command))
    return app


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    try:
        _build_app(arguments)(list(arguments), prog_name="xwcp")
    except SystemExit as end:
        return int(end.code or 0)
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except XwcpError as error:
        say(f"Error: {error}")
        if "--json" in arguments:
            report = error.report if isinstance(error, NoPuzzleError) else {}
            print_json({**report, "error": str(error)})
        return EXIT_BAD_INPUT if isinstance(error, InputError) else EXIT_NO_RESULT
    return 0


def main() -> None:
    """The entry point of the installed command."""
    # Nothing here multiplies matrices, and starting numpy's threads for that takes time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = 0
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        # What is still buffered must not be tried again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            status = EXIT_BAD_INPUT
            with suppress(OSError):
                say(f"Error: {error.filename or 'the output'}: {error.strerror or error}.")
    if status == EXIT_INTERRUPTED:
        os._exit(status)  # A thread may still be compiling, and would crash an orderly exit.
    sys.exit(status)
