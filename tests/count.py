"""Prints `N passed, N failed` for the last `meson test` in a build folder, case by case."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree


def outcomes(report: Path) -> Iterator[tuple[str, str]]:
    """The name of each case in a JUnit report, and "passed", "failed" or "skipped"."""
    for case in ElementTree.parse(report).iter("testcase"):
        marks = {child.tag for child in case}
        outcome = "skipped" if "skipped" in marks else "passed"
        yield case.get("name", ""), "failed" if marks & {"failure", "error"} else outcome


def count(build: Path) -> Counter[str]:
    """Meson sees a file of Python tests as one case; pytest's own report has those within it."""
    counts: Counter[str] = Counter()
    for name, outcome in outcomes(build / "meson-logs" / "testlog.junit.xml"):
        reports = build.glob(f"tests/*/{name.split(' / ')[-1]}.xml")
        within = Counter(each for report in reports for _, each in outcomes(report))
        counts += within
        if not within[outcome]:
            counts[outcome] += 1
    return counts


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    if not (folder / "meson-logs" / "testlog.junit.xml").is_file():
        sys.exit("No tests were run.")
    totals = count(folder)
    print(f"{totals['passed']} passed, {totals['failed']} failed")
