error-offline = The server does not answer.
error-bad_link = That private link has been used, or is too old.
