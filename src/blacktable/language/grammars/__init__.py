"""From typed words to claims that can be compared: the shared parts, and a package for each language."""
