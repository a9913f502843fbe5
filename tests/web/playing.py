"""What the tests in Chromium share."""

from schnap31.rules import read_record


def stored(tab, path):
    return tab.page.evaluate("(path) => localStorage.getItem(`schnap31:${path}`)", path)


def saved_deal(tab):
    return read_record(stored(tab, "/KEC_GAME/evening.json").encode()).deals[-1]


def play_out(tab, *, keys):
    """Plays to the deal's result, which the desktop's rules must find in the saved record too."""
    while tab.play_card(keys=keys):
        pass
    tab.see(" wins")
    assert saved_deal(tab).outcome
    assert len(saved_deal(tab).tricks) >= 3


def compose(tab, *stages):
    """Types as Android does: each stage replaces the word so far, and the last is accepted."""
    session = tab.context.new_cdp_session(tab.page)
    for text in stages[:-1]:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **ends})
    session.send("Input.insertText", {"text": stages[-1]})
    tab.wait()
