"""Where the feedback pages go: one file each in a folder, or a zip that Moodle takes back."""

import io
import re
import unicodedata
import zipfile

from bulls_cows.tdd.classroom.names import Platform, Sender, number_repeats

LONGEST_FILE_NAME = 50  # In characters, of which each may take four bytes.
WINDOWS_DEVICE = r"(?i)con|prn|aux|nul|com\d|lpt\d"


def name_files(names: list[str]) -> list[str]:
    """Keep only letters and digits, so that no name can choose a folder. No two are alike."""
    stems = []
    for name in names:
        stem = "-".join(_list_words(name))[:LONGEST_FILE_NAME]
        if not stem or re.fullmatch(WINDOWS_DEVICE, stem):
            stem = f"pupil-{stem}".rstrip("-")
        stems.append(stem)
    return [f"{stem}.md" for stem in number_repeats(stems, "{}-{}")]


def name_entries(names: list[str], senders: list[Sender | None]) -> list[str]:
    """Moodle splits a folder's name at underscores, and goes by the number alone."""
    entries = name_files(names)
    for place, sender in enumerate(senders):
        if sender and sender.platform is Platform.MOODLE and sender.id:
            name = re.sub(r'[\x00-\x1f\x7f_/\\:*?"<>|]', " ", sender.name).strip(" .") or "Pupil"
            entry = f"{name}_{sender.id}_assignsubmission_file/feedback.md"
            entries[place] = entries[place] if entry in entries else entry
    return entries


def pack(pages: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, page in pages.items():
            archive.writestr(name, page)
    return data.getvalue()


def _list_words(name: str) -> list[str]:
    """In many scripts a vowel is a mark, which is no letter to a regular expression."""
    name = unicodedata.normalize("NFC", name)
    return "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in name).split()
