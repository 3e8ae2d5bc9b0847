"""Make the folders and archives that pupils hand in."""

import io
import tarfile
import tempfile
import zipfile
from pathlib import Path

import pytest

from bulls_cows.tdd.classroom.collect import open_parcel
from bulls_cows.tdd.classroom.items import read_item
from bulls_cows.tdd.classroom.split import split_class
from bulls_cows.tdd.classroom.unpack import unpack_all

TAR_MODES = {".tar": "w", ".tar.gz": "w:gz", ".tgz": "w:gz", ".tar.bz2": "w:bz2", ".tar.xz": "w:xz"}


def work(pupil, folder=""):
    """Return a workspace whose code says whose it is."""
    return within(folder, {"mygame/game.py": pupil, "tests/test_game.py": ""})


def within(folder, contents):
    return {f"{folder}/{name}" if folder else name: contents[name] for name in contents}


def to_bytes(content):
    return content.encode() if isinstance(content, str) else content


def pack(contents, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def pack_tar(contents, suffix=".tar", *headers):
    """`headers` are for what has no content, such as links."""
    data = io.BytesIO()
    options = {"preset": 0} if suffix == ".tar.xz" else {}
    with tarfile.open(fileobj=data, mode=TAR_MODES[suffix], **options) as archive:
        for name, content in contents.items():
            archive.addfile(
                header(name, size=len(to_bytes(content))), io.BytesIO(to_bytes(content))
            )
        for one in headers:
            archive.addfile(one)
    return data.getvalue()


def header(name, **fields):
    info = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(info, field, value)
    return info


def pack_as(suffix, contents):
    return pack(contents) if suffix == ".zip" else pack_tar(contents, suffix)


def write(folder, contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(to_bytes(content))


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=(path.parent / target).is_dir())
    except OSError:
        pytest.skip("This account may not make links.")
    if not path.is_symlink():
        pytest.skip("This system makes no links.")


def read_marks(arguments, scratch, ignored=()):
    """Return each row's name, with the code that would be marked, or else with its problem."""
    rows = []
    for parcel in split_class(list(map(str, arguments)), scratch, ignored):
        one = open_parcel(parcel)
        rows.append((one.name, one.problem or one.files["mygame/game.py"].decode()))
    assert len(dict(rows)) == len(rows)
    return dict(rows)


def read_tree(folder, name, contents=()):
    """Write the files, and return the item of this name with its archives unpacked."""
    write(folder, dict(contents))
    item = read_item(folder / name, name)
    unpack_all(item, Path(tempfile.mkdtemp(prefix="scratch", dir=folder)))
    return item
