"""The HTTP plumbing of all features: middleware, rate limits, tokens, errors and static assets.

Of the room it may import only the settings, the metrics and the log.
"""
