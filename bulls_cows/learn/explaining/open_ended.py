"""Words for what only an open lesson can find."""

from bulls_cows.learn.judging import findings as found
from bulls_cows.learn.judging.submission import Submission
from bulls_cows.learn.judging.tangles import DEEPEST, LONGEST, Tangle
from bulls_cows.verdicts import evidence
from bulls_cows.verdicts.verdict import Verdict

UNCHANGED = "Your tests pass, and I found no input on which the code has changed."


def explain_open(finding: found.OpenFinding, submission: Submission) -> Verdict:
    lesson = submission.lesson
    code = {path: submission.files[path] for path in submission.own_modules}
    match finding:
        case found.Unfinished():
            message = "Green: all your tests pass. The code does not keep every rule yet."
            return Verdict(True, message, is_unfinished=True)
        case found.NoBrokenRule():
            message = "Green: all your tests pass, and I found no input that breaks a rule."
            return Verdict(True, message)
        case found.ChangedTooSoon(path):
            message = f"{path} has changed, before your tests were shown to catch every bug in it."
            advice = (
                "Undo the change. Or delete the file, and get it back with "
                f"`bulls-cows learn goto {lesson.name}`."
            )
            return Verdict(False, message, "", advice)
        case found.ChangesBehaviour(failure):
            message = "Your tests pass, but the code no longer does what it did."
            details = evidence.show_broken_rule(failure, code)
            advice = "Undo your last change. To tidy is to keep all behaviour, even what is odd."
            return Verdict(False, message, details, advice)
        case found.StillTangled(tangle):
            message = f"{UNCHANGED} But {tangle.name} still {describe_tangle(tangle)}."
            return Verdict(False, message, "", "Make one more small change, and save.")
        case found.Untangled():
            return Verdict(True, f"{UNCHANGED} No function is tangled now.")
        case found.NotReproduced():
            advice = f"Add a test to `{lesson.test_files[0]}` that expects the right answer."
            return Verdict(False, "No test shows the reported bug yet.", "", advice)
        case found.FixedTooSoon(test):
            message = (
                f"{test.function} is about the bug, but the fix came first. "
                "A test that has never failed may be unable to."
            )
            return Verdict(
                False, message, "", "Undo the fix, and save. See red, then fix it again."
            )


def describe_tangle(tangle: Tangle) -> str:
    faults = []
    if tangle.depth > DEEPEST:
        faults.append(f"is nested {tangle.depth} deep (aim for {DEEPEST})")
    if tangle.statements > LONGEST:
        faults.append(f"has {tangle.statements} statements (aim for {LONGEST})")
    return " and ".join(faults)
