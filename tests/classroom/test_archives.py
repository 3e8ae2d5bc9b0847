import gzip
import tarfile
import zipfile

import pytest

from bulls_cows.classroom import archives
from bulls_cows.running.errors import TutorError
from tests.classroom.zips import TAR_MODES, header, pack, pack_as, pack_tar

SUFFIXES = [".zip", *TAR_MODES]


@pytest.fixture
def list_archive(tmp_path):
    def run(name, data):
        (tmp_path / name).write_bytes(data)
        return archives.list_archive(tmp_path / name, name, archives.Allowance(10**7, 9, "files"))

    return run


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_what_was_packed_is_read_back(list_archive, suffix):
    archive = list_archive(f"a{suffix}", pack_as(suffix, {"a": "one", "b/ë": "two"}))
    with archive.open() as read:
        found = {entry.name.decode(): b"".join(read(entry)) for entry in archive.entries}
    assert found == {"a": b"one", "b/ë": b"two"}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_archive_that_is_cut_short_is_refused(list_archive, suffix):
    data = pack_as(suffix, dict.fromkeys(map(str, range(20)), "x"))
    with pytest.raises(TutorError, match="cannot be read"):
        list_archive(f"a{suffix}", data[: len(data) // 2])


def test_a_damaged_header_is_not_taken_for_the_end(list_archive):
    with pytest.raises(TutorError, match="header is damaged"):
        list_archive("a.tar", pack_tar({"a": "", "second": ""}).replace(b"second", b"broken"))


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.CHRTYPE])
def test_links_and_devices_have_a_fault(list_archive, kind):
    data = pack_tar({}, ".tar", header("a", type=kind, linkname="b"))
    assert list_archive("a.tar", data).entries[0].fault in (archives.A_LINK, archives.NOT_A_FILE)


def test_a_zips_unusual_method_is_a_fault(list_archive):
    assert "unusual" in list_archive("a.zip", pack({"a": "x"}, zipfile.ZIP_BZIP2)).entries[0].fault


@pytest.mark.parametrize(
    ("kind", "message"), [(tarfile.REGTYPE, "the limit"), (tarfile.GNUTYPE_LONGNAME, "too long")]
)
def test_a_bomb_is_refused_at_its_header(list_archive, kind, message):
    data = gzip.compress(header("a", size=10**9, type=kind).tobuf())
    with pytest.raises(TutorError, match=message):
        list_archive("a.tgz", data)


def test_xz_gets_only_so_much_memory(list_archive, monkeypatch):
    monkeypatch.setattr(archives, "MAX_XZ_MEMORY", 1000)
    with pytest.raises(TutorError, match="Memory usage"):
        list_archive("a.tar.xz", pack_tar({"a": ""}, ".tar.xz"))


@pytest.mark.parametrize("suffix", [".zip", ".tar"])
def test_a_list_of_files_may_be_only_so_long(list_archive, monkeypatch, suffix):
    monkeypatch.setattr(archives, "MAX_LIST", 1000)
    with pytest.raises(TutorError, match="too long"):
        list_archive(f"a{suffix}", pack_as(suffix, dict.fromkeys(map(str, range(50)), "")))
