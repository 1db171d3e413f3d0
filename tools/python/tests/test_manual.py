import os
import re
from pathlib import Path

import pandas as pd


def test_the_manuals_examples_run(triplets, points, tmp_path, monkeypatch):
    manual = Path(os.environ.get("OPBN_MANUAL") or Path(__file__).parents[3] / "docs/install.md").read_text()
    monkeypatch.chdir(tmp_path)
    answers = pd.DataFrame(triplets, columns=["anchor", "closer", "farther"]).astype(str).radd("chair-")
    answers.assign(question="style").to_csv("answers.csv", index=False)
    pd.DataFrame(points, columns=["x", "y"]).rename("chair-{}".format).to_csv("chairs.csv", index_label="id")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), names)
    assert Path("chairs.opbn").exists()
    assert names["places"].shape == (4, 2)
