"""List and read a zip or tar file that anyone may have made, in bounded time and memory."""

import bz2
import gzip
import io
import lzma
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, Protocol, cast

from bulls_cows.running.errors import TutorError

# Canvas has numbered a second my-game.tar.gz as my-game.tar-1.gz.
SUFFIX = re.compile(r"(?i)\.(zip|tar|tgz|7z|rar|(tar(-\d+)?\.)(gz|bz2|xz|zst))$")
UNKNOWN_KINDS = (".7z", ".rar", ".zst")
# With the other methods, Python cannot bound the memory that unpacking takes.
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# Flags of a zip's entry.
ENCRYPTED = 0x1
NAMED_IN_UTF_8 = 0x800
MAX_LIST = 50_000_000  # The bytes that an archive's list of files may take.
MAX_TAR_HEADER = 1 << 16
MAX_XZ_MEMORY = 100_000_000  # The strongest setting, xz -9, needs 65 MiB.
CHUNK = 1 << 20
DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(OSError, EOFError, ValueError, RuntimeError, IndexError, OverflowError),
)
A_LINK = "it is a link"
NOT_A_FILE = "it is neither a file nor a folder"


class LimitError(TutorError):
    pass


class Allowance:
    """How much may still be unpacked."""

    def __init__(self, size: int, count: int, noun: str) -> None:
        self._size = size
        self._count = count
        self._limit = f"{count:,} {noun} or {size // 10**6:,} MB"

    def pay(self, size: int, count: int = 0) -> None:
        if size > self._size or count > self._count:
            raise LimitError(f"it unpacks to more than the limit of {self._limit}")
        self._size -= size
        self._count -= count


class ArchiveEntry(NamedTuple):
    name: bytes  # Names that differ only in bytes that are not UTF-8 must stay apart.
    is_folder: bool
    size: int
    position: int
    fault: str  # Why it cannot be unpacked, if that is known already.


Read = Callable[[ArchiveEntry], Iterator[bytes]]


class Archive(Protocol):
    """It keeps no file open, and several threads may read it at once."""

    entries: list[ArchiveEntry]

    def open(self) -> AbstractContextManager[Read]:
        """Entries must be read in the order of their positions."""


def list_archive(path: Path, name: str, allowance: Allowance) -> Archive:
    """Raise a TutorError that says why, if it cannot be done."""
    suffix = Path(name).suffix.lower()
    if suffix in UNKNOWN_KINDS:
        raise TutorError(f"a {suffix} file cannot be read, only a zip or a tar file")
    kind = "zip" if suffix == ".zip" else "tar file"
    try:
        return _Zip(path) if kind == "zip" else _Tar(path, allowance)
    except DAMAGE as error:
        raise TutorError(f"this {kind} cannot be read: {describe_error(error)}") from None


def describe_error(error: Exception) -> str:
    """Leave out the path, which may be that of a temporary file."""
    return getattr(error, "strerror", None) or str(error)


class _Zip:
    def __init__(self, path: Path) -> None:
        self._zip = zipfile.ZipFile(cast(IO[bytes], _ReopenedFile(path)))
        self._infos = self._zip.infolist()
        self.entries = [self._describe(info, at) for at, info in enumerate(self._infos)]

    @staticmethod
    def _describe(info: zipfile.ZipInfo, position: int) -> ArchiveEntry:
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
        return ArchiveEntry(name, name.endswith(b"/"), info.file_size, position, fault)

    @contextmanager
    def open(self) -> Iterator[Read]:
        yield self._read

    def _read(self, entry: ArchiveEntry) -> Iterator[bytes]:
        """zipfile never gives more bytes than an entry says it has."""
        with self._zip.open(self._infos[entry.position]) as file:
            yield from iter(partial(file.read, CHUNK), b"")


class _ReopenedFile(io.RawIOBase):
    """Open only during a read, so that a class's zip is listed once and needs no closing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._size = path.stat().st_size
        self._position = 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        start = {io.SEEK_SET: 0, io.SEEK_CUR: self._position, io.SEEK_END: self._size}[whence]
        self._position = max(start + offset, 0)
        return self._position

    def read(self, size: int = -1) -> bytes:
        if size > MAX_LIST:  # zipfile takes the whole list in one read.
            raise LimitError("its list of files is too long")
        with self._path.open("rb") as file:
            file.seek(self._position)
            data = file.read(size)
        self._position += len(data)
        return data


class _Tar:
    """A tar file has no list. Each file follows its header, so listing means reading it all."""

    def __init__(self, path: Path, allowance: Allowance) -> None:
        self._path = path
        self.entries: list[ArchiveEntry] = []
        with path.open("rb") as file:
            stream = _TarStream(file)
            with tarfile.TarFile(fileobj=cast(IO[bytes], stream), encoding="utf-8") as tar:
                paid = 0
                while info := tar.next():
                    if info.size < 0 or tar.offset <= paid:
                        raise ValueError("a file's size is wrong")
                    allowance.pay(tar.offset - paid)  # Before the file is skipped.
                    paid = tar.offset
                    self.entries.append(self._describe(info))
            stream.check_end()

    @staticmethod
    def _describe(info: tarfile.TarInfo) -> ArchiveEntry:
        fault = ""
        if info.issym() or info.islnk():
            fault = A_LINK
        elif info.issparse() or not (info.isfile() or info.isdir()):
            fault = NOT_A_FILE
        name = info.name.encode("utf-8", "surrogateescape")
        return ArchiveEntry(name, info.isdir(), info.size, info.offset_data, fault)

    @contextmanager
    def open(self) -> Iterator[Read]:
        with self._path.open("rb") as file:
            stream = _TarStream(file)

            def read(entry: ArchiveEntry) -> Iterator[bytes]:
                stream.seek(entry.position)
                return stream.take(entry.size)

            yield read


class _TarStream:
    """The bytes of a tar file, decompressed, and forwards only."""

    def __init__(self, file: io.BufferedReader) -> None:
        self._read = _choose_decompression(file)
        self._position = 0
        self._listed = 0
        self._last_header = b""

    def tell(self) -> int:
        return self._position

    def seek(self, position: int) -> None:
        for _ in self.take(position - self._position):
            pass

    def take(self, size: int) -> Iterator[bytes]:
        end = self._position + size
        while self._position < end:
            chunk = self._read(min(end - self._position, CHUNK))
            if not chunk:
                raise EOFError("it is cut short")
            self._position += len(chunk)
            yield chunk

    def read(self, size: int) -> bytes:
        """tarfile calls this for headers only, and keeps in memory what it gets."""
        self._listed += size
        if not 0 <= size <= MAX_TAR_HEADER or self._listed > MAX_LIST:
            raise LimitError("its list of files is too long")
        self._last_header = b"".join(self.take(size))
        return self._last_header

    def check_end(self) -> None:
        """tarfile takes a damaged header for the end. The true end is a header of zeros."""
        if any(self._last_header):
            raise ValueError("a header is damaged")
        self._read(CHUNK)  # The checksum comes after the padding.


def _choose_decompression(file: io.BufferedReader) -> Callable[[int], bytes]:
    """Go by the first bytes, since `tar` takes any name with any compression."""
    start = file.peek(10)
    if start.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file).read
    if re.match(rb"BZh\d1AY&SY", start):
        return bz2.BZ2File(file).read
    if start.startswith(b"\xfd7zXZ\0"):
        return partial(_read_xz, file, lzma.LZMADecompressor(memlimit=MAX_XZ_MEMORY))
    return file.read


def _read_xz(file: IO[bytes], decompressor: lzma.LZMADecompressor, size: int) -> bytes:
    """lzma.open would take as much memory as the file asks for."""
    data = b""
    while not data and not decompressor.eof:
        packed = file.read(CHUNK) if decompressor.needs_input else b""
        if decompressor.needs_input and not packed:
            raise EOFError("it is cut short")
        data = decompressor.decompress(packed, size)
    return data
