import skipped_class


def attribute_may_be_missing():  # unknown: skipped_class.TUESDAY is not modelled
    return skipped_class.TUESDAY


def import_is_assumed():  # verified # MONDAY can be imported from skipped_class
    from skipped_class import MONDAY
