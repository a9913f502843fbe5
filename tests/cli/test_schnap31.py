import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from schnap31 import __version__
from schnap31.cli.schnap31 import main

CASES = (Path(__file__).parents[1] / "data" / "cases.jsonl").read_text(encoding="utf-8").splitlines()
FINISHED = json.loads(CASES[3])["record"]
OPEN = FINISHED | {"deals": [FINISHED["deals"][0] | {"moves": ""}]}
COMMAND = [sys.executable, "-m", "schnap31"]


def answers(capsys, tmp_path, records, *command):
    path = tmp_path / "records.jsonl"
    path.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return main([*command, str(path)]), capsys.readouterr().out.splitlines()


def test_records_after_a_bad_one_are_still_answered(capsys, tmp_path):
    status, lines = answers(capsys, tmp_path, [{"format": 1}, OPEN], "replay", "--json")
    assert status == 1
    assert json.loads(lines[0]) == {"error": '"rules" is missing'}
    assert json.loads(lines[1])["turn"] == OPEN["deals"][0]["lead"]


def test_hint_gives_a_legal_move_and_none_after_the_deal(capsys, tmp_path):
    legal = json.loads(answers(capsys, tmp_path, [OPEN], "replay", "--json")[1][0])["legal"]
    status, (error, move) = answers(
        capsys, tmp_path, [FINISHED, OPEN], "hint", "--level", "casual", "--seed", "3"
    )
    assert (status, error[:7], move in legal) == (1, "error: ", True)


def test_replay_tells_the_deals_for_a_person(capsys, tmp_path):
    status, lines = answers(capsys, tmp_path, [json.loads(CASES[1])["record"]], "replay")
    assert status == 0
    assert "   1. B leads CQ, A plays DK: B takes 7 (A 0, B 7)" in lines
    assert "      B announces 20 in hearts" in lines
    assert lines[-3:] == ["  B gets a Pummerl", "", "Score A 0, B 0; Pummerl A 0, B 1"]


def test_a_missing_file_goes_to_standard_error(capsys, tmp_path):
    assert main(["replay", str(tmp_path / "none.json")]) == 2
    out, err = capsys.readouterr()
    assert (out, "none.json" in err) == ("", True)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--rules", "hard"],
        ["--target", "8"],
        ["--resume", "--seed", "1"],
        ["--record", "no/such/folder/x"],
        ["x"],
        ["--rules", "sharp", "replay", "-"],
    ],
)
def test_a_wrong_option_has_status_2(arguments, capsys):
    with pytest.raises(SystemExit) as end:
        main(arguments)
    assert (end.value.code, "error:" in capsys.readouterr().err) == (2, True)


def test_closed_standard_streams_raise_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["replay", "-"]) == 0


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"schnap31 {__version__}\n"


@pytest.mark.parametrize("command", [["replay", "--json"], ["hint", "--level", "beginner"]])
def test_a_conversation_through_a_pipe_without_pyxel(command):
    no_pyxel = (
        "import sys, runpy; sys.modules['pyxel'] = None; runpy.run_module('schnap31', run_name='__main__')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", no_pyxel, *command, "-"], **pipes) as process:
        for _ in range(2):
            print(json.dumps(OPEN), file=process.stdin, flush=True)
            assert "error" not in process.stdout.readline()
        process.stdin.close()
        assert process.wait() == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("variables", [{}, {"SDL_VIDEODRIVER": "dummy"}])
def test_without_a_display_it_says_so_in_one_line(variables, tmp_path):
    env = {"PATH": os.environ["PATH"], "SCHNAP31_HOME": str(tmp_path), **variables}
    done = subprocess.run(COMMAND, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (1, "schnap31: there is no display to open a window on\n")
