"""What stops the tutor, as opposed to what it finds."""


class TutorError(Exception):
    """The tutor cannot go on. The message says why, and what to do."""


class WorkspaceError(TutorError):
    """The learner's files cannot be used just now. A watch waits until they can."""
