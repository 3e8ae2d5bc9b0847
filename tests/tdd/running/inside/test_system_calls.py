import re
from pathlib import Path

import pytest

from bulls_cows.tdd.running.inside.system_calls import PROCESSORS

HEADERS = {
    "x86_64": Path("/usr/include/x86_64-linux-gnu/asm/unistd_64.h"),
    "aarch64": Path("/usr/include/asm-generic/unistd.h"),
}


@pytest.mark.parametrize("name", PROCESSORS)
def test_the_numbers_are_those_of_the_kernels_headers(name):
    if not HEADERS[name].exists():
        pytest.skip("the kernel's headers are not installed")
    defined = re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", HEADERS[name].read_text())
    # Older headers lack fchmodat2, which has one number on every processor.
    theirs = {"fchmodat2": 452} | {call: int(number) for call, number in defined}
    ours = PROCESSORS[name].numbers | {"seccomp": PROCESSORS[name].seccomp}

    assert ours == {call: theirs[call] for call in ours}
