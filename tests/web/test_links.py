"""Tunes in links."""

import base64
import contextlib
import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schnap31.host.browser import links

TUNE = "' Grüße\nT120 O3 L8 CDEFG\n"
FIRST_RELEASE = "#tune=eNpTV3AvOrzn8PxUrhBDIwMFf2MFHwsFZxdXN3cuAIEJCAE"


def test_a_link_of_the_first_release_opens():
    assert links.tune_in(FIRST_RELEASE).decode() == TUNE


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_any_text_comes_back(text):
    assert links.tune_in(links.fragment_for(text)).decode() == text


def test_a_link_cut_short_or_mistyped_anywhere_never_gives_another_tune():
    for place in range(len(links.TUNE), len(FIRST_RELEASE) - 1):
        head, sign, tail = FIRST_RELEASE[:place], FIRST_RELEASE[place], FIRST_RELEASE[place + 1 :]
        for damaged in (head, head + tail, head + "ö" + tail, head + ("g" if sign != "g" else "A") + tail):
            with contextlib.suppress(links.LinkError):
                assert links.tune_in(damaged).decode() == TUNE  # Only padding was hit.
        with pytest.raises(links.LinkError, match="damaged"):
            links.tune_in(head)


def test_punctuation_after_a_link_does_no_harm():
    assert links.tune_in(FIRST_RELEASE + ").").decode() == TUNE


def test_an_oversized_tune_is_refused_at_both_ends():
    dull, lively = "C" * (links.LARGEST_TUNE + 1), "".join(random.Random(1).choices("CDEFGAB", k=100_000))
    for text in (dull, lively):
        assert links.fragment_for(text) is None
        with pytest.raises(links.LinkError, match="too large"):
            links.tune_in(links.TUNE + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode())
