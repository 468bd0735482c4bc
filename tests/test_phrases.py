import shutil
from pathlib import Path

import pytest

from support.commands import PROJECT
from tromino import phrases
from tromino.errors import BuildError

TOPICS = sorted(path.stem for path in (phrases._FOLDER / "en").glob("*.toml"))


@pytest.mark.parametrize("topic", TOPICS)
def test_chinese_has_every_phrase(topic):
    assert phrases.table(topic, "zh").keys() == phrases.table(topic).keys()


@pytest.mark.parametrize(("old", "new"), [("title =", "other ="), ("{row}", "{line}")])
def test_a_missing_phrase_or_field_is_an_error(tmp_path, monkeypatch, old, new):
    shutil.copytree(phrases._FOLDER, tmp_path, dirs_exist_ok=True)
    file = tmp_path / "zh" / "figure.toml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(phrases, "_FOLDER", tmp_path)
    with pytest.raises(BuildError, match="'title'"):
        phrases.table.__wrapped__("figure", "zh")


def test_chinese_has_every_page_but_only_one_of_the_manual():
    site = PROJECT / "site"
    pages = {page.relative_to(site) for page in site.rglob("*.md")}
    english = {page for page in pages if page.parts[0] not in (*phrases.LANGUAGES, "manual")}
    english.add(Path("manual/index.md"))
    assert {page.relative_to("zh") for page in pages if page.parts[0] == "zh"} == english
