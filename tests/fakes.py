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


class FakeScreen:
    """A scripted prompt, and a record of the messages and tables shown."""

    def __init__(self, *answers):
        self.ask = ScriptedPrompt(*answers)
        self.said = []
        self.tables = []
        self.unseen = []

    def ask_unseen(self, question):
        self.unseen.append(question)
        return self.ask(question)

    def say(self, message):
        self.said.append(message)

    def show(self, *tables):
        self.tables.extend(tables)

    @property
    def text(self):
        return "\n".join(self.said)
