"""How the add-on says no."""


class Refusal(Exception):
    """What was asked cannot be done, and nothing has changed. An operator reports the message as an error."""
