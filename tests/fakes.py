"""Small stand-ins for the keyboard and the screen. The tests use these in place of mocks."""


class ScriptedPrompt:
    """Gives prepared answers. When they run out it raises, as input() does, so nothing hangs."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.questions = []

    def __call__(self, question):
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else EOFError
        if not isinstance(answer, str):
            raise answer
        return answer
