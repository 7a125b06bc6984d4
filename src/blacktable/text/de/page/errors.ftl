error-offline = Der Server antwortet nicht.
