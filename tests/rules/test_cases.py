import json
from pathlib import Path

import pytest

from schnap31.cli.replay import summary
from schnap31.rules import read_record

LINES = (Path(__file__).parents[1] / "data" / "cases.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["name"])
def test_worked_case(case):
    assert json.loads(summary(read_record(json.dumps(case["record"])))) == case["expect"]
