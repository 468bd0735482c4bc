"""Whole outputs that both the command and the page "Check my program" are held to."""

import json
from pathlib import Path

# Each with its question, and the outcomes that the file may have. The programs were model-written.
CASES = {
    case["name"]: (case["text"], case["question"], case["allowed"])
    for case in json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
}
