from itertools import islice

from schnap31.ai.analysis import review
from schnap31.rules import Sheet, read_record
from tests.rules.test_records import TEXT


def test_the_analysis_ends_when_the_move_played_and_the_best_cost_no_work_to_compare():
    (deal,) = read_record(TEXT).deals
    assert len(list(filter(None, islice(review(deal, Sheet(), 0), 60_000)))) == len(deal.history)
