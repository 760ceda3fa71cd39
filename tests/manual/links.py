"""Checks that each link in the manual leads to a file and a heading that exist, and that README.md lists every page."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
MANUAL = sorted(ROOT.glob("docs/*.md"))
README_FOLDERS = [".", "examples", "playground", "integrations/godot/example"]
OTHER_PAGES = [ROOT / "CHANGELOG.md", *(ROOT / folder / "README.md" for folder in README_FOLDERS)]


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each link that stays in the repository."""
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def faults() -> Iterator[str]:
    for page in [*MANUAL, *OTHER_PAGES]:
        for target, anchor in links(page):
            if not target.exists():
                yield f"{page} links to {target}, which does not exist"
            elif anchor and anchor not in anchors(target):
                yield f"{page} links to #{anchor}, which is no heading of {target}"
    listed = {target for target, _ in links(ROOT / "README.md")}
    yield from (f"README.md does not link to {page}" for page in MANUAL if page not in listed)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
