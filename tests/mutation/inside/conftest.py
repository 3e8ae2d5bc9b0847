from tests.mutation.lab import lab
