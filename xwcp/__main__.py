"""Run the command line as ``python -m xwcp``."""

from xwcp.cli.main import main

if __name__ == "__main__":
    main()
