error-offline = The server does not answer.
