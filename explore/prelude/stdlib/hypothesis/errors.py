"""The errors that tests name. Where Hypothesis would raise one, the path is cut."""


class HypothesisException(Exception):
    pass


class InvalidArgument(HypothesisException, TypeError):
    pass
