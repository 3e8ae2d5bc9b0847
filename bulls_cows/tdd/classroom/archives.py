"""List a zip or tar file that anyone may have made, in bounded time and memory."""

import bz2
import gzip
import io
import lzma
import re
import stat
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

# Canvas has numbered a second my-game.tar.gz as my-game.tar-1.gz.
SUFFIX = re.compile(r"(?i)\.(zip|tar|tgz|7z|rar|(tar(-\d+)?\.)(gz|bz2|xz|zst))$")
# With the other methods, Python cannot bound the memory that unpacking takes.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# By a tar file's first bytes, since `tar` takes any name with any compression.
PACKERS = {b"\x1f\x8b": gzip, rb"BZh\d1AY&SY": bz2, b"\xfd7zXZ": lzma}
# Flags of a zip's entry.
ENCRYPTED = 0x1
NAMED_IN_UTF_8 = 0x800
MAX_LIST = 50_000_000  # The bytes that an archive's list of files may take.
CHUNK = 1 << 20
DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(OSError, EOFError, ValueError, RuntimeError, IndexError, OverflowError, MemoryError),
)
A_LINK = "it is a link"
NOT_A_FILE = "it is neither a file nor a folder"


class ArchiveEntry(NamedTuple):
    name: bytes  # Names that differ only in bytes that are not UTF-8 must stay apart.
    is_folder: bool
    size: int
    fault: str  # Why it cannot be unpacked, if that is known already.
    open: Callable[[], Any]


@contextmanager
def open_zip(path: Path) -> Iterator[list[ArchiveEntry]]:
    with _ModestReader(io.FileIO(path)) as file, zipfile.ZipFile(file) as archive:
        yield [_describe_zip_entry(archive, info) for info in archive.infolist()]


@contextmanager
def open_tar(path: Path, most_bytes: int) -> Iterator[list[ArchiveEntry]]:
    with path.open("rb") as packed, tempfile.TemporaryFile() as plain:
        start = packed.peek(10)
        packers = [packer for magic, packer in PACKERS.items() if re.match(magic, start)]
        _copy_at_most(packers[0].open(packed) if packers else packed, plain, most_bytes)
        plain.seek(0)
        file = _ModestReader(io.FileIO(plain.fileno(), closefd=False))
        with tarfile.TarFile(fileobj=file, encoding="utf-8") as archive:
            entries: list[ArchiveEntry] = []
            for info in archive:
                if info.size < 0 or len(entries) * tarfile.BLOCKSIZE > MAX_LIST:
                    raise ValueError("its list of files is too long")
                entries.append(_describe_tar_entry(archive, info))
            file.seek(archive.offset)
            # tarfile takes a damaged header for the end. The true end is a header of zeros.
            if file.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
                raise ValueError("it is cut short, or a header is damaged")
            yield entries


def describe_error(error: Exception) -> str:
    """Leave out the path, which may be that of a temporary file."""
    if isinstance(error, MemoryError):
        return "to unpack it takes more memory than there is"
    return getattr(error, "strerror", None) or str(error)


class _ModestReader(io.BufferedReader):
    """A reader that refuses to take a huge piece of a file into memory.

    zipfile and tarfile read a list or a header at one go, however large it says it is.
    """

    def read(self, size: int | None = -1) -> bytes:
        if size and size > MAX_LIST:
            raise ValueError("its list of files is too long")
        return super().read(size)


def _copy_at_most(source: IO[bytes], target: IO[bytes], most_bytes: int) -> None:
    while chunk := source.read(CHUNK):
        target.write(chunk)
        if target.tell() > most_bytes:
            raise ValueError(f"it unpacks to more than the limit of {most_bytes // 10**6:,} MB")


def _describe_zip_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> ArchiveEntry:
    # This undoes zipfile's own decoding. PowerShell writes backslashes between folders.
    encoding = "utf-8" if info.flag_bits & NAMED_IN_UTF_8 else "cp437"
    name = info.orig_filename.encode(encoding).replace(b"\\", b"/")
    fault = ""
    if stat.S_ISLNK(info.external_attr >> 16):
        fault = A_LINK
    elif info.flag_bits & ENCRYPTED:
        fault = "it is encrypted"
    elif info.compress_type not in ZIP_METHODS:
        fault = "it is packed in an unusual way"
    return ArchiveEntry(
        name, name.endswith(b"/"), info.file_size, fault, partial(archive.open, info)
    )


def _describe_tar_entry(archive: tarfile.TarFile, info: tarfile.TarInfo) -> ArchiveEntry:
    fault = ""
    if info.issym() or info.islnk():
        fault = A_LINK
    elif info.issparse() or not (info.isfile() or info.isdir()):
        fault = NOT_A_FILE
    name = info.name.encode("utf-8", "surrogateescape")
    return ArchiveEntry(name, info.isdir(), info.size, fault, partial(archive.extractfile, info))
