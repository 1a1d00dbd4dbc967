"""Classroom 50's entry point. It runs in the student's checkout, and gives a practice grade."""

import json
import os
import subprocess
import sys
from datetime import datetime, timezone
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent
OPTIONS = "@OPTIONS@".split()


def commit_time() -> str:
    """The platform defines the time of a result as that of the graded commit."""
    show = ["git", "-c", "safe.directory=*", "show", "--no-patch", "--format=%ct", "HEAD"]
    seconds = subprocess.check_output(show, text=True)
    return datetime.fromtimestamp(int(seconds), timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def write_release_notes() -> None:
    result = json.loads(Path("result.json").read_text(encoding="utf-8"))
    report = [result["feedback"]]
    for test in result["tests"]:
        report.append(f"{test['score']}/{test['max-score']} {test['test-name']}\n{test['feedback']}")
    # Indented, it is a block of code, so nothing that a student printed is read as Markdown.
    block = "".join(f"    {line}\n" for line in "\n".join(report).splitlines())
    heading = f"## Practice grade: {result['score']}/{result['max-score']}\n\n"
    Path("release-body.md").write_text(heading + block, encoding="utf-8")


def main() -> int:
    student = os.environ.get("OWNER") or os.environ.get("USERNAME") or "anonymous"
    grade = ["/bin/sh", str(BUNDLE / "fulcrum/grade"), str(BUNDLE / "assignment"), "."]
    options = ["--format", "classroom50", "--out", "result.json", "--student", student, *OPTIONS]
    status = subprocess.call(grade + options, env={**os.environ, "FULCRUM_SUBMITTED": commit_time()})
    if status == 0:
        write_release_notes()
    return status


if __name__ == "__main__":
    sys.exit(main())
