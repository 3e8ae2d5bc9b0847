from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.verdicts.watch_loop import get_footer, run_watch
from tests.tdd.learn.display import FakeDisplay


class FakeWatcher:
    """It meets each of these troubles in turn, and after that none."""

    def __init__(self, *troubles):
        self.troubles = list(troubles)
        self.seen = []

    def begin(self):
        pass

    def react(self, key, *, was_interrupted):
        self.seen.append((key, was_interrupted))
        if self.troubles:
            raise WorkspaceError(self.troubles.pop(0))


def test_each_key_goes_to_the_watcher_in_lower_case_until_q():
    watcher = FakeWatcher()
    run_watch(watcher, FakeDisplay(), iter(["", "B", "Q"]).__next__)
    assert watcher.seen == [("", False), ("b", False)]


def test_a_trouble_is_shown_once_and_its_key_is_tried_again():
    watcher = FakeWatcher("Locked.", "Locked.")
    display = FakeDisplay()

    run_watch(watcher, display, iter(["b", "", "", "", "q"]).__next__)

    assert [page.verdict.message for page in display.shown] == ["Locked."]
    assert watcher.seen == [("b", False), ("b", True), ("b", True), ("", False)]


def test_the_footer_names_no_keys_where_there_are_none():
    assert get_footer("[q]uit", has_keys=False) == "Watching for saves.  Ctrl-C ends it."
