"""Words for what only an open lesson can find."""

from bulls_cows.tdd.learn.judging import findings as found
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.tangles import DEEPEST, LONGEST, Tangle
from bulls_cows.tdd.verdicts import evidence
from bulls_cows.tdd.verdicts.verdict import Verdict

UNCHANGED = "Your tests pass, and the code gave the same answers as before on all that I tried."


def explain_open(finding: found.OpenFinding, submission: Submission) -> Verdict:
    lesson = submission.lesson
    code = {path: submission.files[path] for path in submission.own_modules}
    match finding:
        case found.Unfinished():
            message = "Your tests pass. Your code does not follow every rule of the task yet."
            return Verdict(True, message, is_unfinished=True)
        case found.NoBrokenRule():
            message = "Your tests pass, and I found no input that breaks a rule."
            return Verdict(True, message)
        case found.ChangedTooSoon(path):
            message = f"You have changed {path}. First your tests must catch every bug in the hunt."
            advice = (
                "Undo the change. Or delete the file, and get it back with "
                f"`bulls-cows learn goto {lesson.name}`."
            )
            return Verdict(False, message, "", advice)
        case found.ChangesBehaviour(failure):
            message = "Your tests pass, but the code no longer does what it did."
            details = evidence.show_broken_rule(failure, code)
            advice = (
                "Find the change that caused the difference above, and undo it. "
                "Tidier code must do the same as before, even what looks wrong."
            )
            return Verdict(False, message, details, advice)
        case found.StillTangled(tangle):
            message = f"{UNCHANGED} But {tangle.name} still {describe_tangle(tangle)}."
            return Verdict(False, message, "", "Make one more small change, and save.")
        case found.Untangled():
            return Verdict(True, f"{UNCHANGED} No function is too long or too deeply nested now.")
        case found.NotReproduced():
            advice = f"Add a test to `{lesson.test_files[0]}` that expects the right answer."
            return Verdict(False, "No test shows the reported bug yet.", "", advice)
        case found.FixedTooSoon(test):
            message = (
                f"{test.function} is about the bug, but your code is fixed already. "
                "I have yet to see that test fail while all your other tests are right."
            )
            return Verdict(
                False,
                message,
                "",
                "Undo the fix, and save. When the test has failed, fix the bug again.",
            )


def describe_tangle(tangle: Tangle) -> str:
    faults = []
    if tangle.depth > DEEPEST:
        faults.append(f"has ifs and loops nested {tangle.depth} deep (aim for {DEEPEST})")
    if tangle.statements > LONGEST:
        faults.append(f"has {tangle.statements} statements (aim for {LONGEST})")
    return " and ".join(faults)
