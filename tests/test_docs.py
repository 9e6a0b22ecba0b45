import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_every_setting_is_documented():
    settings = set(re.findall(r'_(?:setting|number)\("([A-Z_]+)"', read("cogs/hosting/config.py")))
    assert len(settings) == 5
    assert [name for name in settings if name not in read("docs/hosting.md") or name not in read(".env.example")] == []


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [page.parent / target for page in pages for target in re.findall(r"\]\((?!http)([^)#]+)", read(page))]
    assert links and [link for link in links if not link.exists()] == []


def test_the_package_has_the_version_of_the_newest_release():
    newest = re.search(r"^## (\d.*)$", read("CHANGELOG.md"), re.MULTILINE)[1]
    assert tomllib.loads(read("pyproject.toml"))["project"]["version"] == newest
