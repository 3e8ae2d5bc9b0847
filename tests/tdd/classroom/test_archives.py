import gzip
import tarfile
import zipfile

import pytest

from bulls_cows.tdd.classroom import archives
from tests.tdd.classroom.zips import TAR_MODES, header, pack, pack_as, pack_tar

SUFFIXES = [".zip", *TAR_MODES]


@pytest.fixture
def list_archive(tmp_path):
    def run(name, data):
        """Return the content of each file, or else its fault."""
        path = tmp_path / name
        path.write_bytes(data)
        opened = archives.open_zip(path) if name == "a.zip" else archives.open_tar(path, 10**7)
        with opened as entries:
            return {one.name.decode(): one.fault or one.open().read() for one in entries}

    return run


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_what_was_packed_is_read_back(list_archive, suffix):
    found = list_archive(f"a{suffix}", pack_as(suffix, {"a": "one", "b/ë": "two"}))
    assert found == {"a": b"one", "b/ë": b"two"}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_archive_that_is_cut_short_is_refused(list_archive, suffix):
    data = pack_as(suffix, dict.fromkeys(map(str, range(20)), "x"))
    with pytest.raises(archives.DAMAGE):
        list_archive(f"a{suffix}", data[: len(data) // 2])


def test_a_damaged_header_is_not_taken_for_the_end(list_archive):
    with pytest.raises(ValueError, match="header is damaged"):
        list_archive("a.tar", pack_tar({"a": "", "second": ""}).replace(b"second", b"broken"))


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.CHRTYPE])
def test_links_and_devices_have_a_fault(list_archive, kind):
    data = pack_tar({}, ".tar", header("a", type=kind, linkname="b"))
    assert list_archive("a.tar", data)["a"] in (archives.A_LINK, archives.NOT_A_FILE)


def test_a_zips_unusual_method_is_a_fault(list_archive):
    assert "unusual" in list_archive("a.zip", pack({"a": "x"}, zipfile.ZIP_BZIP2))["a"]


def test_a_header_that_claims_to_be_huge_is_not_read(list_archive):
    data = gzip.compress(header("a", size=10**9, type=tarfile.GNUTYPE_LONGNAME).tobuf())
    with pytest.raises(ValueError, match="too long"):
        list_archive("a.tgz", data)


def test_a_bomb_is_unpacked_only_as_far_as_the_limit(list_archive):
    with pytest.raises(ValueError, match="the limit of 10 MB"):
        list_archive("a.tgz", pack_tar({"a": bytes(2 * 10**7)}, ".tgz"))


@pytest.mark.parametrize("suffix", [".zip", ".tar"])
def test_a_list_of_files_may_be_only_so_long(list_archive, monkeypatch, suffix):
    monkeypatch.setattr(archives, "MAX_LIST", 1000)
    with pytest.raises(ValueError, match="too long"):
        list_archive(f"a{suffix}", pack_as(suffix, dict.fromkeys(map(str, range(50)), "")))
