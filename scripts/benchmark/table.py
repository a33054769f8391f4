"""A section's figures, as the Markdown table that docs/performance.md has under its heading."""
import re
from dataclasses import dataclass, field


@dataclass
class Table:
    heading: str
    columns: list[str]
    rows: list[list[str]] = field(default_factory=list)
    misses: list[str] = field(default_factory=list)

    def add(self, *cells: str) -> None:
        self.rows.append([*cells, *[""] * (len(self.columns) - len(cells))])

    def judge(self, is_met: bool, trial: str, *cells: str) -> None:
        """Adds a row that ends with its verdict."""
        self.add(trial, *cells, "ok" if is_met else "MISS")
        if not is_met:
            self.misses.append(trial)

    def markdown(self) -> str:
        widths = [max(map(len, column)) for column in zip(self.columns, *self.rows)]
        rule = ["-" * width for width in widths]
        return "".join(
            f"| {' | '.join(map(str.ljust, cells, widths))} |\n"
            for cells in (self.columns, rule, *self.rows)
        )

    def put_into(self, page: str) -> str:
        """The page, with this in place of the first table under its heading."""
        prose, table = r"(?:(?![|#]).*\n)*", r"((?:\|.*\n)+)"
        found = re.search(f"^## {re.escape(self.heading)}\n{prose}{table}", page, re.MULTILINE)
        if not found:
            raise SystemExit(f"the page has no table under the heading {self.heading!r}")
        return page[: found.start(1)] + self.markdown() + page[found.end(1) :]
