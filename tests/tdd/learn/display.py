"""A stand-in for the screen of a watch."""


class FakeDisplay:
    def __init__(self):
        self.shown = []

    def show_checking(self):
        pass

    def show_page(self, page):
        self.shown.append(page)

    def show_files(self, files):
        self.shown.append(files)
