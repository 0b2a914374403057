limits:
	timeout: 1h
