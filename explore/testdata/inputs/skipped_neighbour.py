import skipped_class


def attribute_may_be_missing():  # unknown: skipped_class.TUESDAY is not modelled
    return skipped_class.TUESDAY


def import_may_succeed():  # unknown: skipped_class.MONDAY is not modelled
    from skipped_class import MONDAY


def import_may_fail():  # unknown: skipped_class.TUESDAY is not modelled
    from skipped_class import TUESDAY
