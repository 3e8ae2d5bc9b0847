from hypothesis import settings

# The same examples on every run, and no clock: a failure is always the code's fault.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")
