import tarfile


def unpack(recording, folder):
    with tarfile.open(recording) as archive:
        # Python has filters from 3.11.4, and Debian 12 has 3.11.2.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
