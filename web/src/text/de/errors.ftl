error-offline = Der Server antwortet nicht.
error-bad_link = Dieser private Link ist verbraucht oder zu alt.
