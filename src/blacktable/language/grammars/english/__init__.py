"""English grammar and spelling, for the judges that run on this machine."""
