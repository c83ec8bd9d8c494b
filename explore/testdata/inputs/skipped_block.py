try:
    import gettext

    gettext.install("app")
except ImportError:
    pass


def installed_by_a_call():  # unknown: the name _
    return _("text")
