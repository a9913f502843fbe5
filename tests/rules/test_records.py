import io
import json
import re

import pytest

from schnap31.rules import RecordError, Seat, read_record
from schnap31.rules.documents import MAX_SIZE, split_documents

DEAL = {
    "lead": "B",
    "A": "DK ST SJ DQ SA",
    "B": "CT DT CA SQ CQ",
    "talon": "HQ HJ HK DJ HA SK HT DA CK CJ",
    "moves": "CQ DK CT HJ HQ+ SA CA SK enough",
}
RECORD = {"format": 1, "rules": "kec", "by": "Jürgen", "deals": [DEAL]}
TEXT = json.dumps(RECORD, indent=2, ensure_ascii=False)


def documents(data):
    return list(split_documents(io.BufferedReader(io.BytesIO(data))))


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "cp1252")
        ),
        TEXT.replace("\n", "\r\n\r\n").encode() + b"\x1a",
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace('"format": 1', '"format": 1.0').encode(),
        TEXT.replace(" ", "\u00a0").encode(),
        TEXT.replace("CQ DK", "  cq \t dk ").replace("enough", "ENOUGH").encode(),
        TEXT.replace("HJ HQ+", "HJ\r\n HQ+").encode(),
        TEXT.replace("\n  ", "\n").replace("\n  ", "\n").encode(),
    ],
    ids=range(14),
)
def test_a_record_as_editors_save_it_reads_like_a_clean_one(data):
    clean = read_record(TEXT)
    assert clean.sheet.score[Seat.B] == 3
    assert read_record(data) == clean
    assert [read_record(text) for text in documents(data)] == [clean]


def with_deal(**changes):
    return json.dumps(RECORD | {"deals": [DEAL, DEAL | changes]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_deal(moves="CQ CT"), "deal 2: move 2 (CT): that card is not in the hand"),
        (with_deal(moves="CQ close"), "deal 2: move 2 (close): only the player on lead"),
        (with_deal(moves="HX"), "deal 2: move 1 (HX): no such move"),
        (with_deal(moves="CT+"), "move 1 (CT+): no such move"),
        (with_deal(moves=DEAL["moves"] + " SQ"), "move 10 (SQ): the deal is over"),
        (with_deal(A="DK ST SJ DQ"), '"A" needs 5 cards, not 4'),
        (with_deal(A="DK ST SJ DQ CT"), "CT is dealt twice"),
        (with_deal(A="DK ST SJ DQ S9"), "S9 is not a card"),
        (with_deal(lead=""), '"lead" must be A / B'),
        (with_deal(moves=[]), '"moves" must be a text'),
        (json.dumps(RECORD | {"deals": [DEAL | {"moves": ""}, DEAL]}), "deal 1: only the last deal may be"),
        (json.dumps(RECORD | {"format": 2}), "format 2 is from a later version"),
        (json.dumps(RECORD | {"rules": "hard"}), '"rules" must be kec / soft / sharp, not "hard"'),
        (json.dumps(RECORD | {"target": 8}), '"target" must be 7 / 9, not 8'),
        (json.dumps(RECORD | {"deals": [{}] * 10_001}), "more than 10000 deals"),
        ('{"format": 1, "rules": "kec", "rules": "soft"}', '"rules" is given twice'),
        ('{"rules": "kec"}', '"format" is missing'),
        ('{\n"format" 1}', "not JSON at line 2, column 10"),
        (with_deal(moves="\x1b[32mCQ"), "move 1 (\\x1b[32mCQ): no such move"),
        ('{"format": NaN}', '"format" must be a whole number'),
        ("[]", "not a JSON object"),
        ("[" * 100_000, "nested more than 32 deep"),
        (" " * (MAX_SIZE + 1), "larger than 8 MB"),
    ],
    ids=range(23),
)
def test_a_bad_record_is_refused_with_its_place_and_cause(text, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        read_record(text)


def test_a_line_that_is_cut_short_does_not_swallow_the_next():
    line = json.dumps(RECORD) + "\n"
    assert documents((line[:70] + "\n" + line + "junk\n" + line).encode())[1::2] == [line, line]
