import tarfile


def unpack(recording, folder, part=""):
    """All of it, or one of its folders, whose path it returns."""
    with tarfile.open(recording) as archive:
        # Python has filters from 3.11.4, and Debian 12 has 3.11.2.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder, [each for each in archive if each.name.startswith(f"./{part}")])
    return folder / part
